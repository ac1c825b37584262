// The folder of the database and the live games, laid out as wrangler lays it out.
import { accessSync, constants, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../../terminal/failure.ts";

/** Beside the configuration. */
export const DEFAULT_DATA_FOLDER = ".wrangler/state";
export const STORES_FOLDER = "v3";
export const OBJECTS_FOLDER = `${STORES_FOLDER}/do`;

const CAUSES: Record<string, string> = {
  EACCES: "it is read-only for you (permission denied)",
  EPERM: "it is read-only for you (permission denied)",
  EROFS: "its disk is read-only",
  ENOSPC: "its disk is full",
  EEXIST: "it is a file, not a folder",
  ENOTDIR: "part of its path is a file, not a folder",
};

/** Makes the folder if need be, and checks that the runtime could write all that it keeps there. */
export function requireWritable(folder: string): void {
  try {
    const stores = join(folder, STORES_FOLDER);
    mkdirSync(folder, { recursive: true });
    mkdirSync(stores, { recursive: true });
    for (const path of [folder, stores, ...sampleOfFiles(stores)]) accessSync(path, constants.W_OK);
  } catch (error) {
    throw cannotWrite(error);
  }
}

export function cannotWrite(error: unknown): unknown {
  const { code = "", path } = error as NodeJS.ErrnoException;
  if (!CAUSES[code]) return error;
  return new Failure(
    `cannot write to ${path}: ${CAUSES[code]}; mend that, or keep the data in another folder`,
  );
}

/** Every folder and a few files of each: there are three files for every game ever played. */
function sampleOfFiles(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  const pathOf = ({ name }: { name: string }): string => join(folder, name);
  const folders = entries.filter((entry) => entry.isDirectory()).map(pathOf);
  const databases = entries.filter(({ name }) => name.endsWith(".sqlite")).map(pathOf);
  return [...folders, ...databases.slice(0, 10), ...folders.flatMap(sampleOfFiles)];
}
