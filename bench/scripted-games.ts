// Games of exactly eight guesses, worked out beforehand so that no bot thinks on the clock.

import type { LocalServer } from "../test/support/local-server.ts";
import { ask } from "./client.ts";
import { houseGames } from "./house-games.ts";
import { dealt } from "./workers/known-secrets.ts";

export const MATCH_SIZE = 1000;
const TURNS = 8;
const PLAYERS = 30;

/** With `chosen` the start names its secret, so the game is practice and has no luck to count. */
export type Kind = "chosen" | "ranked";

export class ScriptedGames {
  readonly #scripts: string[][] = [];
  #started = 0;

  /** A house bot's games, so that luck has real work. A short one repeats its last miss. */
  constructor() {
    for (const { guesses } of houseGames("entropy")) {
      if (guesses.length < 2 || guesses.length > TURNS) continue;
      const repeats = new Array<string>(TURNS - guesses.length).fill(guesses.at(-2) ?? "");
      this.#scripts.push(guesses.toSpliced(-1, 0, ...repeats));
      if (this.#scripts.length === MATCH_SIZE) break;
    }
  }

  get secrets(): string[] {
    return this.#scripts.map((guesses) => guesses.at(-1) ?? "");
  }

  /** Returns the milliseconds that each guess took. */
  async playSingle(server: LocalServer, kind: Kind): Promise<number[]> {
    const chosen = this.#scripts[this.#started % MATCH_SIZE] ?? [];
    const query = kind === "chosen" ? `?secret=${chosen.at(-1)}` : "";
    const id = await ask(server, `/himastermind/newgame/${this.#nextPlayer()}${query}`);
    const [guesses = []] = kind === "chosen" ? [chosen] : dealt(this.#scripts, id, 1);
    const times: number[] = [];
    for (const guess of guesses) {
      const sentAt = performance.now();
      await ask(server, `/himastermind/play/${id}/${guess}`);
      times.push(performance.now() - sentAt);
    }
    return times;
  }

  async playMatch(server: LocalServer, kind: Kind): Promise<void> {
    const secrets = kind === "chosen" ? this.secrets : undefined;
    const start = { player: this.#nextPlayer(), games: MATCH_SIZE, secrets };
    const { id } = JSON.parse(await ask(server, "/api/v1/matches", start));
    const scripts = secrets ? this.#scripts : dealt(this.#scripts, id, MATCH_SIZE);
    for (let turn = 1; turn <= TURNS; turn++) {
      const guesses = scripts.map((script) => script[turn - 1]);
      await ask(server, `/api/v1/matches/${id}/turns`, { turn, guesses });
    }
  }

  #nextPlayer(): string {
    return `Bot${this.#started++ % PLAYERS}`;
  }
}
