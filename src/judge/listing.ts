import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { decodeText } from "../grading/roster/decode.ts";

/** A file or folder. Its path is in bytes, since a name from a Windows archive may not be UTF-8. */
export interface Item {
  readonly name: string;
  readonly path: Buffer;
  /** A link is neither: it could lead to the organizer's files, or to another submission. */
  readonly isFile: boolean;
  readonly isFolder: boolean;
}

const CLUTTER =
  /^(\.(?!env$).*|__MACOSX|__pycache__|node_modules|venv|target|cmake-build-.*|CMakeFiles|Thumbs\.db|desktop\.ini|.*~|.*\.(o|obj|class|pyc|dSYM))$/i;

export function itemsIn(folder: Buffer): Item[] {
  return readdirSync(folder, { encoding: "buffer" })
    .sort(Buffer.compare)
    .map((name) => {
      const path = Buffer.concat([folder, Buffer.from("/"), name]);
      const stats = lstatSync(path);
      return {
        name: decodeText(name),
        path,
        isFile: stats.isFile(),
        isFolder: stats.isDirectory(),
      };
    });
}

export function itemAt(path: string): Item {
  const stats = statSync(path);
  return {
    name: basename(path),
    path: Buffer.from(path),
    isFile: stats.isFile(),
    isFolder: stats.isDirectory(),
  };
}

/** Not what editors, compilers and operating systems leave beside people's work. */
export function isWork({ name }: Item): boolean {
  return !CLUTTER.test(name);
}

export function holds({ path }: Item, name: string): boolean {
  return existsSync(Buffer.concat([path, Buffer.from(`/${name}`)]));
}
