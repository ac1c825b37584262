// SQLite leaves what it deleted in free pages and in its log, and the runtime allows no VACUUM.
// So a name that is renamed or erased leaves the files only while the runtime is stopped.
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { STORES_FOLDER } from "./data-folder.ts";
import { withDatabase } from "./sqlite.ts";

/** The name that this request removes, if it succeeds. */
export function nameRemovedBy(
  { method, url = "" }: IncomingMessage,
  body: Buffer,
): string | undefined {
  const removes = method === "DELETE" || (method === "PATCH" && body.includes('"name"'));
  return removes ? /^\/api\/v1\/admin\/players\/(\w+)/.exec(url)?.[1] : undefined;
}

/** Rewrites every database in whose bytes the name still stands. */
export async function scrub(folder: string, name: string): Promise<void> {
  const stores = join(folder, STORES_FOLDER);
  const holdsName = (file: string): boolean =>
    new RegExp(name, "i").test(readFileSync(join(stores, file), "latin1"));
  const files = readdirSync(stores, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.sqlite(-wal)?$/.test(file) && (file.startsWith("d1") || holdsName(file)))
    .map((file) => file.replace(/-wal$/, ""));
  for (const file of new Set(files))
    await withDatabase(join(stores, file), (db) => db.exec("VACUUM"));
}
