import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plural } from "../../game/rules/words.ts";
import type { PlayedGame } from "../../referee/played-game.ts";
import { formatExchange } from "../../referee/played-game.ts";
import { note } from "../../terminal/output.ts";
import { STATE_FOLDER } from "../../terminal/state-folder.ts";

const FILE = join(STATE_FOLDER, "failures.txt");
const MOST_SHOWN = 10;
const SHOWN_LINES = 12;

/** Tells of a run's first lost games as they happen, and keeps them all in a file. */
export class FailureLog {
  #count = 0;
  #isKept = true;

  constructor(private readonly replay: (secret: string) => string) {}

  readonly add = ({ fault, secret, exchange }: PlayedGame): void => {
    if (!fault) return;
    const lines = [
      `Lost on the secret ${secret}: the program ${fault.detail}.`,
      `  Play it again: ${this.replay(secret)}`,
    ];
    const passed = formatExchange(exchange)
      .split("\n")
      .map((line) => `    ${line}`);
    const isFirst = ++this.#count === 1;
    this.#keep(`${[...lines, ...passed].join("\n")}\n\n`, isFirst);
    if (this.#count > MOST_SHOWN && this.#isKept) return;
    note([...lines, ...(isFirst ? passed.slice(-SHOWN_LINES) : [])].join("\n"));
  };

  close(): void {
    if (this.#count === 0 || !this.#isKept) return;
    note(`${plural(this.#count, "game")} not won, each with its cause and exchange: ${FILE}`);
  }

  #keep(text: string, isFirst: boolean): void {
    try {
      mkdirSync(STATE_FOLDER, { recursive: true, mode: 0o700 });
      (isFirst ? writeFileSync : appendFileSync)(FILE, text);
    } catch {
      this.#isKept = false;
    }
  }
}
