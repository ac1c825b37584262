import { EventEmitter, once } from "node:events";
import type { Move } from "../../game/rules/feedback.ts";
import { codeSpace } from "../../game/skill/code-space.ts";
import type { Competitor } from "../../referee/competitor.ts";
import type { Exchange } from "../../referee/played-game.ts";
import { isWon, ProgramForfeit } from "../programs/faults.ts";
import type { Program } from "../programs/program.ts";
import { RoutesRun } from "./routes-run.ts";

/** Relays the first game that a process starts to one game of a match. */
export class RoutesPlayer implements Competitor {
  readonly #run: RoutesRun;
  readonly #events = new EventEmitter();
  #running: Promise<void> | undefined;
  /** The program's request that waits for the match's next turn. */
  #asked: { guess: string; reply: (standIn: string) => void } | undefined;

  constructor(private readonly program: Program) {
    const relay = (guess: string): Promise<string> =>
      new Promise((reply) => {
        this.#asked = { guess, reply };
        this.#run.server.sharePorts();
        this.#events.emit("guess", guess);
      });
    this.#run = new RoutesRun(program, [program.variant.example], relay);
  }

  get exchange(): Exchange {
    return this.#run.exchange;
  }

  async guess(moves: readonly Move[]): Promise<string> {
    this.#running ??= this.#run.run();
    const guessed = once(this.#events, "guess");
    this.#reply(moves);
    const guess: unknown = (await Promise.race([guessed, this.#running]))?.[0];
    if (typeof guess === "string") return guess;
    throw new ProgramForfeit(this.#run.faultAfter(moves.length));
  }

  async leave(moves: readonly Move[]): Promise<void> {
    this.#reply(moves);
    if (isWon(this.program.variant, moves)) await this.#running;
    this.#run.stop();
  }

  #reply(moves: readonly Move[]): void {
    if (!moves.some(({ guess }) => guess === this.#asked?.guess)) return;
    const space = codeSpace(this.program.variant);
    this.#asked?.reply(space.text(space.fitting(moves)[0] ?? 0));
  }
}
