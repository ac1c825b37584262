import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plural } from "../../game/rules/words.ts";
import { note } from "../../terminal/output.ts";
import { STATE_FOLDER } from "../../terminal/state-folder.ts";

const FILE = join(STATE_FOLDER, "failures.txt");
const SHOWN_LINES = 12;

/** Tells of a run's first lost games as they happen, and keeps them all in a file. */
export class FailureLog {
  #count = 0;
  #isKept = true;

  constructor(
    private readonly replay: (secret: string) => string,
    private readonly mostShown: number,
  ) {}

  add(secret: string, why: string, transcript: string): void {
    const lines = [
      `Lost on the secret ${secret}. ${why}`,
      `  Play it again: ${this.replay(secret)}`,
    ];
    const passed = transcript.split("\n").map((line) => `    ${line}`);
    const isFirst = ++this.#count === 1;
    try {
      mkdirSync(STATE_FOLDER, { recursive: true, mode: 0o700 });
      (isFirst ? writeFileSync : appendFileSync)(FILE, `${[...lines, ...passed].join("\n")}\n\n`);
    } catch {
      this.#isKept = false;
    }
    if (this.#count > this.mostShown && this.#isKept) return;
    note([...lines, ...(isFirst ? passed.slice(-SHOWN_LINES) : [])].join("\n"));
  }

  close(): void {
    if (this.#count === 0 || !this.#isKept) return;
    note(`${plural(this.#count, "game")} not won, each with its cause and exchange: ${FILE}`);
  }
}
