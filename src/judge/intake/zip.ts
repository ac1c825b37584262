// A zip is only listed here. Its files are read one at a time, and its paths never reach the disk.
import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { withCommas } from "../../game/rules/words.ts";
import { describeError, Failure } from "../../terminal/failure.ts";
import { type FileItem, type Folder, folderOf, type Item } from "./items.ts";

export const MOST_LISTED = 200_000;
/** A zip inside another is held in memory. */
const MOST_INNER_MEGABYTES = 500;
const LONGEST_PATH = 1000;
const UTF8_FLAG = 0x800;
const LINK_MODE = 0o12;

export function isZip(item: Item): item is FileItem {
  return item.kind === "file" && /\.zip$/i.test(item.name);
}

export async function openZip(file: FileItem): Promise<Folder> {
  const root = folderOf(file.name.slice(0, -".zip".length), []);
  const folders = new Map<string, Folder>();
  const folderAt = (steps: readonly string[]): Folder => {
    if (steps.length === 0) return root;
    const known = folders.get(steps.join("/"));
    if (known) return known;
    const folder = folderOf(steps.at(-1) ?? "", []);
    folderAt(steps.slice(0, -1)).items().push(folder);
    folders.set(steps.join("/"), folder);
    return folder;
  };

  try {
    const zip = await open(file);
    if (zip.entryCount > MOST_LISTED)
      throw new Error(`it holds over ${withCommas(MOST_LISTED)} files`);
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      if (path.endsWith("/")) continue;
      const steps = path.split("/").filter((step) => step && step !== ".");
      const reason = whyRefused(entry, path);
      // A refusal goes with the student whose folder it starts in.
      const owner = path.startsWith("/") ? [] : steps.slice(0, steps.indexOf("..")).slice(0, 3);
      folderAt(reason ? owner : steps.slice(0, -1))
        .items()
        .push(
          reason
            ? { kind: "refused", name: path.slice(0, 100), reason }
            : fileIn(zip, entry, steps.at(-1) ?? ""),
        );
    }
  } catch (error) {
    const isDamaged = /central directory/i.test(describeError(error));
    const cause = isDamaged ? "it is damaged, or is no zip" : describeError(error);
    throw new Failure(`${file.name} cannot be opened: ${cause}`);
  }
  return root;
}

async function open({ path, size, read }: FileItem): Promise<yauzl.ZipFile> {
  const options = { decodeStrings: false, autoClose: false };
  if (size <= MOST_INNER_MEGABYTES * 2 ** 20) return yauzl.fromBufferPromise(await read(), options);
  if (path) return yauzl.openPromise(path, options);
  throw new Error(`it is over ${MOST_INNER_MEGABYTES} MB`);
}

/** macOS writes names as UTF-8 without saying so. */
function pathOf({ fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : 0;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

function whyRefused(entry: yauzl.Entry, path: string): string | undefined {
  if (yauzl.validateFileName(path)) return "its path leads out of the zip";
  if (entry.externalFileAttributes >>> 28 === LINK_MODE) return "a link";
  if (entry.isEncrypted()) return "it needs a password";
  return path.length > LONGEST_PATH ? "its path is too long" : undefined;
}

/** The library stops a file that turns out larger than its stated size. */
function fileIn(zip: yauzl.ZipFile, entry: yauzl.Entry, name: string): FileItem {
  const read = (): Promise<Buffer> =>
    zip
      .openReadStreamPromise(entry)
      .then(buffer)
      .catch((error) => {
        throw new Failure(`${name} cannot be unpacked: ${describeError(error)}`);
      });
  const time = entry.getLastModDate().getTime();
  return { kind: "file", name, size: entry.uncompressedSize, time, read };
}
