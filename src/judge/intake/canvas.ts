import { groupBy } from "./group-by.ts";
import { type FileItem, type Folder, folderOf, type Item, lastChangeIn } from "./items.ts";
import type { Download } from "./submission.ts";

/** The student's name, whether it was late, the student's ID, the file's ID, and its own name. */
const NAME = /^(.*?)(_late)?_(\d+)_(\d+)_(.+)$/i;
/** Canvas adds this to the name of a file that is handed in again. */
const AGAIN = /-\d+(?=\.[^.]+$|$)/;
const MOST_SEARCHED_BYTES = 2 ** 18;

export function asCanvas(items: readonly Item[]): Download | undefined {
  const named = items.flatMap((item) => {
    const [, name = "", late, serviceId = "", fileId = "", own] = NAME.exec(item.name) ?? [];
    if (!own || item.kind !== "file" || !/\d{3}/.test(`${serviceId} ${fileId}`)) return [];
    return { item, name, late, serviceId, fileId, file: { ...item, name: own } };
  });
  const students = groupBy(named, ({ serviceId }) => serviceId);
  // A date or a version in a file's name has the same shape, but is shared.
  const areIds =
    students.every((all) => all.every(({ name }) => name === all[0].name)) &&
    new Set(named.map(({ fileId }) => fileId)).size > items.length / 2;
  if (!areIds) return undefined;

  const submissions = students.map((all) => {
    const [{ item, name, serviceId }] = all;
    const files = all
      .toSorted((a, b) => Number(a.fileId) - Number(b.fileId))
      .map(({ file }) => file);
    return {
      ...{
        name: `${name} (${serviceId})`,
        stem: item.name,
        isFolder: true,
        service: "canvas" as const,
      },
      senders: [{ name, serviceId }],
      time: lastChangeIn(folderOf(name, files)),
      notes: all.some(({ late }) => late) ? ["Canvas marks it as late."] : [],
      open: () => underOwnNames(files),
    };
  });
  const taken = new Set<Item>(named.map(({ item }) => item));
  return { submissions, rest: items.filter((item) => !taken.has(item)) };
}

/** Oldest first. A name such as `words-5.txt` is the student's own if another file uses it. */
async function underOwnNames(files: readonly FileItem[]): Promise<Folder> {
  const texts: string[] = [];
  for (const { size, read } of files)
    texts.push(size < MOST_SEARCHED_BYTES ? String(await read()) : "");
  const renamed = files.map((file, at) => {
    const stem = file.name.replace(/\.[^.]+$/, "");
    const isUsed = texts.some((text, other) => other !== at && text.includes(stem));
    return isUsed ? file : { ...file, name: file.name.replace(AGAIN, "") };
  });
  return folderOf("", renamed);
}
