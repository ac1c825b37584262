import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "./attempt.ts";

const chores = new Set<() => void>();
let isListening = false;
let folder: string | undefined;

/** Runs `chore` when this command ends, even by a signal. The result calls it off, and is true once. */
export function atExit(chore: () => void): () => boolean {
  if (!isListening) {
    isListening = true;
    process.on("exit", () => [...chores].reverse().forEach(attempt));
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) {
      process.on(signal, () => process.exit(130));
    }
  }
  chores.add(chore);
  return () => chores.delete(chore);
}

/** A path in a private folder that lasts as long as this command. */
export function temporaryPath(name: string): string {
  if (!folder) {
    const made = mkdtempSync(join(tmpdir(), "mastermind-"));
    atExit(() => rmSync(made, { recursive: true, force: true }));
    folder = made;
  }
  return join(folder, name);
}
