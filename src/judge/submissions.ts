import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { Failure } from "../terminal/failure.ts";
import { languageOfFile } from "./files.ts";
import { type Item, isWork, itemAt, itemsIn } from "./listing.ts";
import { findOwnFiles } from "./own-files.ts";

/** A student's program: one file, or a folder. */
export interface Submission {
  readonly name: string;
  readonly item: Item;
}

export interface Found {
  readonly submissions: Submission[];
  /** What else lay in a class's folder, so that nobody's work is passed over in silence. */
  readonly skipped: string[];
}

const ARCHIVE = /\.(zip|rar|7z|tgz|tar|(tar\.)?(gz|bz2|xz))$/i;
const OTHER_PROGRAM =
  /\.(cs|fs|vb|kts?|scala|swift|php|lua|r|jl|hs|ml|dart|zig|nim|pas|m|exs?|clj|rkt|ps1|bat|ipynb|sb3|jar|exe)$/i;

/** A single folder is a class. Several paths are one submission each. */
export function findSubmissions(paths: readonly string[]): Found {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Failure(`there is no file or folder at ${missing}`);
  const [first = ""] = paths;
  if (paths.length === 1 && itemAt(first).isFolder) return findClass(first);
  if (paths.length === 1 && ARCHIVE.test(first)) {
    throw new Failure(`${first} is an archive; unpack it, and give the folder`);
  }

  const given = new Map(paths.map((path) => [resolve(path), path]));
  const names = [...given.keys()].map((path) => basename(path));
  const submissions = [...given].map(([path, typed]) => {
    const isShared = names.filter((name) => name === basename(path)).length > 1;
    return { name: isShared ? typed : basename(path), item: itemAt(path) };
  });
  return { submissions, skipped: [] };
}

/** Why a file that is plainly somebody's work cannot be judged, if it is such a file. */
export function whyUnusable(name: string): string | undefined {
  if (ARCHIVE.test(name)) return `${name} is an archive; unpack it and judge again`;
  if (OTHER_PROGRAM.test(name)) return `the judge cannot run ${extname(name)} files`;
  return undefined;
}

function holdsOnlyResults({ path }: Item): boolean {
  const own = findOwnFiles(path.toString());
  return own.length > 0 && !itemsIn(path).some((item) => item.isFolder || languageOfFile(item));
}

function findClass(folder: string): Found {
  const items = itemsIn(Buffer.from(resolve(folder)))
    .filter((item) => isWork(item) && !item.name.endsWith(".dialect"))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const folders = new Set(items.filter(({ isFolder }) => isFolder).map(({ name }) => name));

  const found: Found = { submissions: [], skipped: [] };
  for (const item of items) {
    const { name, isFile, isFolder } = item;
    const isUnpacked = folders.has(name.replace(ARCHIVE, ""));
    const isSubmission = isFolder
      ? !holdsOnlyResults(item)
      : isFile && !isUnpacked && (languageOfFile(item) ?? whyUnusable(name));
    if (isSubmission) found.submissions.push({ name, item });
    else found.skipped.push(isFile || isFolder ? name : `${name} (a link)`);
  }
  if (found.submissions.length === 0) {
    throw new Failure(`${folder} holds no source files and no folders to judge`);
  }
  return found;
}
