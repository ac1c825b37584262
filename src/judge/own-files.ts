// The judge replaces only what it wrote, so results.json lists its files with their hashes.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { sha256 } from "./hash.ts";

export const RECORD = "results.json";

const Stored = z.object({
  seed: z.string(),
  certainty: z.string(),
  entries: z.array(z.object({ report: z.string() })),
  files: z.record(z.string(), z.string()).optional(),
});

/** The files in `folder` that an earlier run wrote, and that nobody has changed since. */
export function findOwnFiles(folder: string): string[] {
  const read = (name: string): Buffer | undefined =>
    lstatSync(join(folder, name)).isFile() ? readFileSync(join(folder, name)) : undefined;
  try {
    const { entries, files } = Stored.parse(JSON.parse(String(read(RECORD))));
    // Results that were stored with no hashes still name their reports.
    const named = ["index.html", "results.csv", ...entries.map(({ report }) => report)];
    const isOwn = (name: string): boolean =>
      files ? name in files && files[name] === sha256(read(name) ?? "") : named.includes(name);
    return readdirSync(folder).filter((name) => name === RECORD || (isOwn(name) && read(name)));
  } catch {
    return [];
  }
}
