// GitHub Classroom names a clone `assignment-username`, and both parts may hold hyphens.
import type { Directory } from "./directory.ts";

/** The assignment's part: what most folders start with, and which leaves whole usernames. */
export function findAssignment(
  directory: Directory,
  folders: readonly string[],
): string | undefined {
  const starts = new Map<string, { folders: number; known: number }>();
  for (const folder of folders) {
    for (const { index } of folder.matchAll(/-/g)) {
      const start = folder.slice(0, index + 1);
      const counts = starts.get(start) ?? { folders: 0, known: 0 };
      counts.folders++;
      if (ownersOf(directory, folder.slice(start.length)).rows.length > 0) counts.known++;
      starts.set(start, counts);
    }
  }
  const [best, next] = [...starts]
    .map(([start, counts]) => ({ start, ...counts }))
    .filter((counts) => counts.known > 0 && counts.folders > folders.length / 2)
    .sort((a, b) => b.folders - a.folders || b.known - a.known);
  return best?.folders === next?.folders && best?.known === next?.known ? undefined : best?.start;
}

export function ownersOf(directory: Directory, owner: string): { rows: number[]; by: string } {
  const rows = directory.find(
    directory.list.service === "github" ? "serviceId" : "username",
    owner,
  );
  return rows.length > 0
    ? { rows, by: "username" }
    : { rows: directory.findGroup(owner), by: "group" };
}
