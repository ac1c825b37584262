import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readContents } from "../../src/judge/intake/contents.ts";
import { itemAt } from "../../src/judge/intake/items.ts";
import { scratch } from "./command.ts";

/** A new folder that holds these files, given as { "src/main.c": content }. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

export const contentsOf = (path) => readContents(itemAt(path, basename(path)));
