import { rmSync } from "node:fs";
import type { Database } from "node-sqlite3-wasm";

/** Opens one of the runtime's files. No runtime may be using it. */
export async function withDatabase(file: string, use: (db: Database) => void): Promise<void> {
  const { default: sqlite } = await import("node-sqlite3-wasm");
  // The library's own lock, which a killed start would have left.
  rmSync(`${file}.lock`, { recursive: true, force: true });
  const db = new sqlite.Database(file);
  try {
    // Without this it cannot read a write-ahead log.
    db.exec("PRAGMA locking_mode = EXCLUSIVE");
    use(db);
  } finally {
    db.close();
  }
}
