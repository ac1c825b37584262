// `generate NAME` writes the migration that the Drizzle schema needs; `check` fails if it needs one.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SCRATCH = ".wrangler/migrations-check";

function sqlFiles(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".sql")) : [];
}

function generate(folder: string, name: string): string[] {
  const before = sqlFiles(folder);
  const output = execFileSync("npx", ["drizzle-kit", "generate", "--name", name], {
    env: { ...process.env, MIGRATIONS_DIR: folder },
    encoding: "utf8",
  });
  const added = sqlFiles(folder).filter((file) => !before.includes(file));
  // drizzle-kit exits with 0 even when it fails.
  if (added.length === 0 && !output.includes("No schema changes")) throw new Error(output);
  return added.map((file) => join(folder, file));
}

const [command, name = "change"] = process.argv.slice(2);
if (command === "generate") {
  for (const file of generate("migrations", name)) {
    // Drizzle cannot declare WITHOUT ROWID, which halves the rows that an insert writes.
    const text = readFileSync(file, "utf8");
    writeFileSync(file, text.replace(/(CREATE TABLE [^;]*\n\));/g, "$1 WITHOUT ROWID;"));
    console.log(`Wrote ${file}`);
  }
} else {
  cpSync("migrations", SCRATCH, { recursive: true });
  try {
    const missing = generate(SCRATCH, "missing").map((file) => readFileSync(file, "utf8"));
    console.log(
      missing.length > 0
        ? `The schema has changes that no migration makes; run npm run db:generate.\n${missing}`
        : "The migrations match the schema.",
    );
    process.exitCode = missing.length > 0 ? 1 : 0;
  } finally {
    rmSync(SCRATCH, { recursive: true });
  }
}
