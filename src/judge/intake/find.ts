// What is in a class's folder or download, and which files are one student's.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { Failure } from "../../terminal/failure.ts";
import { languageOf, whyUnusable } from "../languages/languages.ts";
import { findOwnFiles } from "../own-files.ts";
import { asCanvas } from "./canvas.ts";
import { asGradescope } from "./gradescope.ts";
import { groupBy } from "./group-by.ts";
import * as tree from "./items.ts";
import { type Item, isWork, itemsIn } from "./items.ts";
import { asMoodle } from "./moodle.ts";
import type { Download, Submission } from "./submission.ts";
import { isZip, openZip } from "./zip.ts";

export interface Found {
  readonly submissions: readonly Submission[];
  /** What else lay in a class's folder, so that nobody's work is passed over in silence. */
  readonly skipped: readonly string[];
}

const EXTENSION = /(\.tar)?\.\w+$/;
const LARGEST_SCRIPT = 2 ** 20;
/** How many folders and zips may be wrapped around a download. */
const MOST_WRAPPERS = 3;
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** A single folder or zip is a class. Several paths are an entry each, but for whole downloads. */
export async function findSubmissions(paths: readonly string[]): Promise<Found> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Failure(`there is no file or folder at ${missing}`);
  const given = [...new Map(paths.map((path) => [resolve(path), path]))];
  const items = groupBy(given, ([path]) => basename(path)).flatMap((namesakes) =>
    namesakes.map(([path, typed]) =>
      tree.itemAt(path, namesakes.length > 1 ? typed : basename(path)),
    ),
  );
  const [first] = items;
  const isClass = paths.length === 1 && first && (first.kind === "folder" || isZip(first));
  const parts = isClass ? [await readClass(await unwrap(first))] : await readGiven(items);

  const submissions = groupBy(
    parts.flatMap((part) => part.submissions),
    ({ name }) => name,
  ).flatMap((namesakes) =>
    namesakes.map((each, at) => (at > 0 ? { ...each, name: `${each.name} (${at + 1})` } : each)),
  );
  if (submissions.length === 0) {
    throw new Failure(`${paths[0]} holds no source files and no folders to judge`);
  }
  return { submissions, skipped: parts.flatMap(({ skipped }) => skipped) };
}

async function readGiven(items: readonly Item[]): Promise<Found[]> {
  const { submissions = [], rest = items } = (await asDownload(items)) ?? {};
  const parts: Found[] = [{ submissions, skipped: [] }];
  const folders = new Map<string, Map<string, Item>>();
  for (const item of rest) {
    const inner = await unwrap(item).catch(() => []);
    const above = dirname(item.kind === "file" ? (item.path ?? "") : "");
    const beside = folders.get(above) ?? byName(itemsIn(tree.itemAt(above, "")));
    folders.set(above, beside);
    const alone = { submissions: [byItself(item, beside)], skipped: [] };
    parts.push((await asDownload(inner)) ? await readClass(inner) : alone);
  }
  return parts;
}

/** Zipping a folder puts it inside the zip, and a download may lie alone in a folder. */
async function unwrap(outer: Item, depth = 0): Promise<Item[]> {
  const items = itemsIn(isZip(outer) ? await openZip(outer) : outer).filter(isWork);
  const [only, ...others] = (await sift(items)).programs;
  if (!only || others.length > 0 || depth === MOST_WRAPPERS || (await asDownload(items)))
    return items;
  const inner = await unwrap(only, depth + 1).catch(() => []);
  const areClones = inner.filter((item) => tree.holds(item, ".git")).length > 1;
  const isWrapper = isZip(outer) && only.kind === "folder" && !tree.holds(only, ".git");
  return isWrapper || areClones || (await asDownload(inner)) ? inner : items;
}

async function asDownload(items: readonly Item[]): Promise<Download | undefined> {
  return (await asGradescope(items)) ?? asMoodle(items) ?? asCanvas(items);
}

async function readClass(items: readonly Item[]): Promise<Found> {
  const { submissions = [], rest = items } = (await asDownload(items)) ?? {};
  const { programs, skipped } = await sift(
    rest.toSorted((a, b) => BY_NAME.compare(a.name, b.name)),
  );
  const beside = byName(items);
  return {
    submissions: [...submissions, ...programs.map((item) => byItself(item, beside))].sort((a, b) =>
      BY_NAME.compare(a.name, b.name),
    ),
    skipped,
  };
}

async function sift(items: readonly Item[]): Promise<{ programs: Item[]; skipped: string[] }> {
  const beside = byName(items);
  const [programs, skipped]: [Item[], string[]] = [[], []];
  for (const item of items) {
    const isUnpacked = isZip(item) && beside.get(stemOf(item))?.kind === "folder";
    if (item.kind === "refused") skipped.push(tree.describeRefused(item));
    else if (!isUnpacked && (await couldBeProgram(item))) programs.push(item);
    else if (!item.name.endsWith(".dialect")) skipped.push(item.name);
  }
  return { programs, skipped };
}

async function couldBeProgram(item: Item): Promise<boolean> {
  if (item.kind === "refused") return false;
  if (item.kind === "folder") {
    const holdsResults =
      tree.holds(item, "results.json") && item.path && findOwnFiles(item.path).length > 0;
    return !holdsResults || (await sift(itemsIn(item).filter(isWork))).programs.length > 0;
  }
  const { name, size, read } = item;
  const start =
    name.includes(".") || size > LARGEST_SCRIPT ? undefined : await read().catch(() => undefined);
  return /\.(zip|ipynb)$/i.test(name) || !!(languageOf(name, start) ?? whyUnusable(name));
}

function byItself(item: Item, beside: ReadonlyMap<string, Item>): Submission {
  const own = basename(item.name);
  const dialect = [own.replace(EXTENSION, ""), own]
    .map((name) => beside.get(`${name}.dialect`))
    .find((file) => file?.kind === "file");
  return {
    name: item.name,
    stem: basename(stemOf(item)),
    isFolder: item.kind === "folder" || isZip(item),
    senders: [],
    time: tree.lastChangeIn(item),
    dialect: item.kind === "file" ? dialect : undefined,
    open: () => (item.kind === "file" ? { ...item, name: own } : item),
  };
}

function stemOf({ kind, name }: Item): string {
  return kind === "file" ? name.replace(EXTENSION, "") : name;
}

function byName(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.name, item]));
}
