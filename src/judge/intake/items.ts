// Files and folders as the judge sees them, whether they lie on disk or in a zip.
import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { decodeText } from "../../grading/roster/decode.ts";

export interface FileItem {
  readonly kind: "file";
  readonly name: string;
  readonly size: number;
  /** When it was last changed, in milliseconds. */
  readonly time: number;
  readonly read: () => Promise<Buffer>;
  /** Where it is, if it is on disk. */
  readonly path?: string;
  readonly mode?: number;
}

export interface Folder {
  readonly kind: "folder";
  readonly name: string;
  readonly items: () => Item[];
  readonly path?: string;
}

/** Never opened. A link, for one, could lead to the organizer's files or to another submission. */
export interface Refused {
  readonly kind: "refused";
  readonly name: string;
  readonly reason: string;
}

export type Item = FileItem | Folder | Refused;

const CLUTTER =
  /^(\.(?!env$|dialect$|\.?\/).*|__MACOSX|__pycache__|node_modules|venv|target|cmake-build-.*|CMakeFiles|Thumbs\.db|desktop\.ini|.*~|.*\.(o|obj|class|pyc|dSYM))$/i;

/** Not what editors, compilers and operating systems leave beside people's work. */
export function isWork(item: Item): boolean {
  return !CLUTTER.test(item.name) && !holds(item, "pyvenv.cfg");
}

export function itemsIn(item: Item): Item[] {
  return item.kind === "folder" ? item.items() : [];
}

export function holds(item: Item, name: string): boolean {
  return itemsIn(item).some((inner) => inner.name === name);
}

export function folderOf(name: string, items: Item[]): Folder {
  return { kind: "folder", name, items: () => items };
}

export function everyFile(path: string, item: Item): [string, FileItem][] {
  if (item.kind === "file") return [[path, item]];
  return itemsIn(item).flatMap((inner) => everyFile(`${path}/${inner.name}`, inner));
}

export function lastChangeIn(item: Item): number {
  if (item.kind === "file") return item.time;
  return itemsIn(item)
    .filter(isWork)
    .reduce((latest, inner) => Math.max(latest, lastChangeIn(inner)), 0);
}

export function describeRefused({ name, reason }: Refused): string {
  return `${name} (${reason})`;
}

/** A path that the organizer typed, which may itself be a link. */
export function itemAt(path: string, name: string): Item {
  return onDisk(Buffer.from(path), name, statSync(path));
}

/** Paths are bytes, since a name that came from a Windows archive may not be UTF-8. */
function onDisk(path: Buffer, name: string, stats: Stats): Item {
  const place = { name: name.normalize(), path: path.toString() };
  if (stats.isFile()) {
    const { size, mode, mtimeMs: time } = stats;
    return { kind: "file", ...place, size, mode, time, read: () => readFile(path) };
  }
  if (!stats.isDirectory()) return { kind: "refused", name, reason: "a link" };
  let items: Item[] | undefined;
  return { kind: "folder", ...place, items: () => (items ??= list(path)) };
}

function list(folder: Buffer): Item[] {
  try {
    return readdirSync(folder, { encoding: "buffer" })
      .sort(Buffer.compare)
      .flatMap((name) => {
        const path = Buffer.concat([folder, Buffer.from("/"), name]);
        // A build may remove a file meanwhile.
        const stats = lstatSync(path, { throwIfNoEntry: false });
        return stats ? onDisk(path, isUtf8(name) ? name.toString() : decodeText(name), stats) : [];
      });
  } catch {
    return [{ kind: "refused", name: folder.toString(), reason: "it cannot be read" }];
  }
}
