import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { withCommas } from "../game/rules/words.ts";
import { decodeText } from "../grading/roster/decode.ts";
import { Failure } from "../terminal/failure.ts";
import { sha256 } from "./hash.ts";
import { languageOf } from "./languages/languages.ts";
import type { Language, SourceFile } from "./languages/recipe.ts";
import { holds, type Item, isWork, itemsIn } from "./listing.ts";

/** All that a submission holds, by paths that use `/`. */
export interface Contents {
  /** Code, build files and settings, as UTF-8 with Unix line ends however they were saved. */
  readonly sources: readonly SourceFile[];
  /** Where each other file is: data, and libraries in `node_modules`. */
  readonly others: ReadonlyMap<string, Buffer>;
  /** SHA-256 of a lone file, or of the list of a folder's files and their own hashes. */
  readonly hash: string;
}

const MOST_FILES = 5000;
const MOST_MEGABYTES = 50;
const BUILD_FILE = /^((GNU)?makefile|go\.mod|.*\.(h|hh|hpp|hxx))$/i;
/** A server's address may be in one of these. */
const SETTINGS_FILE = /(?<!lock)\.(env|json|toml|ini|cfg|conf|ya?ml|properties)$/i;

export function languageOfFile({ name, path }: Item): Language | undefined {
  return languageOf(name, () => readStart(path));
}

export function readContents(item: Item): Contents {
  const files = item.isFolder ? listFolder(item) : new Map([[item.name, item]]);
  if (!fits(files)) {
    throw new Failure(`it is over ${MOST_MEGABYTES} MB or ${withCommas(MOST_FILES)} files`);
  }
  const sources: SourceFile[] = [];
  const others = new Map<string, Buffer>();
  const hashes = new Map<string, string>();
  for (const [path, file] of files) {
    const language = languageOfFile(file);
    const bytes = readFileSync(file.path);
    hashes.set(path, sha256(bytes));
    const isSource = language || BUILD_FILE.test(file.name) || SETTINGS_FILE.test(file.name);
    if (isSource && !path.startsWith("node_modules/")) {
      sources.push({ path, language, text: decodeText(bytes).replace(/\r\n?/g, "\n") });
    } else others.set(path, file.path);
  }
  const list = [...hashes].map(([path, hash]) => `${hash}  ${path}\n`).join("");
  return { sources, others, hash: item.isFile ? [...hashes.values()].join() : sha256(list) };
}

function listFolder(folder: Item): Map<string, Item> {
  const items = itemsIn(folder.path);
  const [only, ...rest] = items.filter(isWork);
  // Unpacking an archive often puts one folder inside another. A Python package needs its own.
  if (only?.isFolder && rest.length === 0 && !holds(only, "__init__.py")) return listFolder(only);
  const own = new Map(walk(items, "", isWork));
  const libraries = items.filter(({ name }) => name === "node_modules");
  const all = new Map([...own, ...walk(libraries, "", () => true)]);
  return fits(all) ? all : own;
}

function* walk(
  items: readonly Item[],
  under: string,
  isWanted: (item: Item) => boolean,
): Generator<[string, Item]> {
  for (const item of items.filter(isWanted)) {
    if (item.isFile) yield [under + item.name, item];
    if (item.isFolder && !holds(item, "pyvenv.cfg"))
      yield* walk(itemsIn(item.path), `${under}${item.name}/`, isWanted);
  }
}

function fits(files: ReadonlyMap<string, Item>): boolean {
  if (files.size > MOST_FILES) return false;
  const bytes = [...files.values()].reduce((sum, { path }) => sum + statSync(path).size, 0);
  return bytes <= MOST_MEGABYTES * 2 ** 20;
}

function readStart(path: Buffer): string {
  const start = Buffer.alloc(100);
  try {
    const file = openSync(path, "r");
    readSync(file, start);
    closeSync(file);
  } catch {
    // An unreadable file shows no language.
  }
  return start.toString();
}
