import { withCommas } from "../../game/rules/words.ts";
import { describeError, Failure } from "../../terminal/failure.ts";
import {
  describeRefused,
  everyFile,
  type FileItem,
  holds,
  type Item,
  isWork,
  itemsIn,
} from "./items.ts";
import { isZip, openZip } from "./zip.ts";

const ENTRY_LIMITS = { files: 5000, megabytes: 50, zipsDeep: 3 } as const;
const NO_PART_OF_A_PROGRAM = /\.(zip|pdf|docx?|odt|pptx?|html)$/i;

/** Gathers a submission's files, and refuses it before it has read more than the limits allow. */
export class Listing {
  readonly notes: string[] = [];
  readonly #files = new Map<string, FileItem>();
  readonly #libraries = new Map<string, Item>();
  #outerZips = 0;
  #count = 0;
  #bytes = 0;

  /** A zip or a folder often holds nothing but another. A Python package needs its own. */
  async unwrap(items: readonly Item[]): Promise<Item[]> {
    const work = items.filter(isWork).filter(({ kind }) => kind !== "refused");
    const parts = work.filter(
      ({ kind, name }) => kind === "folder" || !NO_PART_OF_A_PROGRAM.test(name),
    );
    const [only, ...others] = parts.length > 0 ? parts : work.filter(isZip);
    if (!only || others.length > 0 || holds(only, "__init__.py")) return [...items];
    if (only.kind === "file" && !isZip(only)) return [...items];
    const refused = items.filter(({ kind }) => kind === "refused");
    const inner = isZip(only) ? await this.#open(only, ++this.#outerZips) : itemsIn(only);
    return this.unwrap([...refused, ...inner]);
  }

  async add(items: readonly Item[], under: string, zips = this.#outerZips): Promise<void> {
    const latest = new Map(items.map((item) => [item.name, item]));
    for (const item of items) {
      const path = under + item.name;
      if (item.kind === "refused") this.notes.push(`Left out ${describeRefused(item)}.`);
      else if (item.name === "node_modules") this.#libraries.set(path, item);
      else if (!isWork(item)) continue;
      else if (item.kind === "folder") await this.add(itemsIn(item), `${path}/`, zips);
      else if (latest.get(item.name) !== item)
        this.notes.push(`${path} was handed in twice, and the later counts.`);
      else {
        this.#spend(item);
        this.#files.set(path, item);
        const folder = item.name.slice(0, -".zip".length);
        if (!isZip(item) || latest.has(folder)) continue;
        const inner = await this.#open(item, zips + 1).catch((error) => {
          this.notes.push(`${describeError(error)}.`);
          return [];
        });
        await this.add(inner, `${under}${folder}/`, zips + 1);
      }
    }
  }

  /** Libraries that would pass the limits are left out, since the program may not need them. */
  withLibraries(): Map<string, FileItem> {
    const libraries = [...this.#libraries].flatMap(([path, item]) => everyFile(path, item));
    try {
      for (const [, file] of libraries) this.#spend(file);
      return new Map([...this.#files, ...libraries]);
    } catch {
      return this.#files;
    }
  }

  async #open(zip: FileItem, zips: number): Promise<Item[]> {
    if (zips > ENTRY_LIMITS.zipsDeep) {
      throw new Failure(`${zip.name} lies inside ${ENTRY_LIMITS.zipsDeep} other zips`);
    }
    if (zip.size > ENTRY_LIMITS.megabytes * 2 ** 20) this.#spend(zip);
    return (await openZip(zip)).items();
  }

  #spend({ size }: FileItem): void {
    const { files, megabytes } = ENTRY_LIMITS;
    this.#bytes += size;
    if (++this.#count > files || this.#bytes > megabytes * 2 ** 20) {
      throw new Failure(`unpacked, it is over ${megabytes} MB or ${withCommas(files)} files`);
    }
  }
}
