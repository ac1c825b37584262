import { type Competitor, Forfeit } from "../cli/bot/competitor.ts";
import { formatFeedback, type Move } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";
import { findGuess, type Sighting } from "./find-guess.ts";
import { Subprocess } from "./subprocess.ts";

/** What stands between the two numbers of a feedback. */
export const FEEDBACK_STYLES = { spaced: " ", lines: "\n", joined: "" } as const;

export type FeedbackStyle = keyof typeof FEEDBACK_STYLES;

export interface ProgramSpec {
  readonly command: string;
  readonly variant: Variant;
  readonly feedback: FeedbackStyle;
  readonly timeoutSeconds: number;
}

// How long a program must be silent before a code counts as its guess: the less the code looks
// like one, the longer a better one is waited for.
const QUIET_MS = { announced: 5, atPrompt: 150, otherwise: 1000 };

/** One game played by a console program, which prints guesses and reads feedback. */
export class Program implements Competitor {
  #process: Subprocess | undefined;
  #last: Sighting | undefined;

  constructor(private readonly spec: ProgramSpec) {}

  async guess(moves: readonly Move[]): Promise<string> {
    const isNew = !this.#process;
    this.#process ??= new Subprocess(this.spec.command);
    try {
      // In a resumed match a new process starts over. Guesses that the game already holds are
      // answered from its record, so a program that plays as it did before loses nothing.
      for (let replayed = 0; ; replayed++) {
        this.#answer(moves);
        this.#last = await this.#listen(this.#process);
        const { code } = this.#last;
        const isKnown = moves.some((move) => move.guess === code);
        if (!isNew || !isKnown || replayed >= moves.length) return code;
      }
    } catch (error) {
      this.#process.kill();
      throw error;
    }
  }

  async leave(moves: readonly Move[]): Promise<void> {
    this.#answer(moves);
    await this.#process?.stop();
  }

  #answer(moves: readonly Move[]): void {
    const move = moves.find(({ guess }) => guess === this.#last?.code);
    if (!move) return;
    const text = formatFeedback(move).replace(" ", FEEDBACK_STYLES[this.spec.feedback]);
    this.#process?.send(`${text}\n`);
  }

  async #listen(process: Subprocess): Promise<Sighting> {
    const deadline = Date.now() + this.spec.timeoutSeconds * 1000;
    for (;;) {
      const { output, ending } = process;
      const sighting = findGuess(this.spec.variant, output, this.#last);
      const left = deadline - Date.now();
      if (ending && sighting?.announced) return sighting;
      if (!ending && sighting && left <= 0) {
        throw new Forfeit("the program kept printing, and never waited for its feedback");
      }
      if (ending || left <= 0) throw new Forfeit(this.#describeSilence(output, ending));

      const wait = sighting ? Math.min(this.#quietMs(sighting, output), left) : left;
      if (!(await process.changesWithin(wait)) && sighting) return sighting;
    }
  }

  #quietMs({ announced }: Sighting, output: string): number {
    if (announced) return QUIET_MS.announced;
    if (!output.endsWith("\n")) return QUIET_MS.atPrompt;
    // A program that announced its last guess will announce this one too.
    return this.#last?.announced ? Number.POSITIVE_INFINITY : QUIET_MS.otherwise;
  }

  #describeSilence(output: string, ending: string | undefined): string {
    const lastLine = output.trim().split("\n").at(-1)?.slice(-80);
    const { timeoutSeconds, variant } = this.spec;
    const what = ending ?? `timed out after ${timeoutSeconds} s`;
    return lastLine
      ? `the program ${what} and printed no code of ${variant.form}; its last line was ${JSON.stringify(lastLine)}`
      : `the program ${what} without printing a guess`;
  }
}
