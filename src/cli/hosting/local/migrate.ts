import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../../terminal/failure.ts";
import { EMPTY_WORKER, startMiniflare } from "./miniflare.ts";
import type { LocalWorker } from "./worker.ts";

/** Wrangler's own ledger, so that `wrangler d1 migrations` and this agree on what is applied. */
const LEDGER = `CREATE TABLE IF NOT EXISTS d1_migrations(
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE,
  applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)`;

/** Runs with the database alone, so that no object's alarm meets an old schema. */
export async function migrate(folder: string, worker: LocalWorker): Promise<void> {
  const { migrationsFolder, options } = worker;
  if (!migrationsFolder) return;
  const { unstable_splitSqlQuery: statementsOf } = await import("wrangler");
  const workers = [{ ...EMPTY_WORKER, d1Databases: options.d1Databases }];
  const miniflare = await startMiniflare(folder, { workers });
  try {
    const db = await miniflare.getD1Database("DB");
    await db.prepare(LEDGER).run();
    const applied = (await db.prepare("SELECT name FROM d1_migrations").raw()).flat();
    for (const name of readdirSync(migrationsFolder).sort()) {
      if (!name.endsWith(".sql") || applied.includes(name)) continue;
      const statements = statementsOf(readFileSync(join(migrationsFolder, name), "utf8"));
      await db.batch([
        ...statements.map((statement) => db.prepare(statement)),
        db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name),
      ]);
    }
  } catch (error) {
    throw new Failure(`the migrations failed in ${folder}: ${(error as Error).message}`);
  } finally {
    await miniflare.dispose();
  }
}
