import { setTimeout as sleep } from "node:timers/promises";
import { describeFault, findFault } from "../../game/rules/codes.ts";
import type { Move } from "../../game/rules/feedback.ts";
import type { Competitor } from "../../referee/competitor.ts";
import type { Exchange } from "../../referee/played-game.ts";
import { countGuesses, faultOf, isWon, ProgramForfeit } from "../programs/faults.ts";
import type { Program } from "../programs/program.ts";
import { type Halt, type SeemsToWait, Subprocess } from "../programs/subprocess.ts";
import { formAt, writeFeedback } from "./feedback-form.ts";
import { GuessReader } from "./guess-reader.ts";
import { promptOf } from "./places.ts";

/** The silence that stands in for a prompt which no trial game has shown. */
const QUIET_MS = 400;
/** For a program to finish by itself, once it has been told of its win. */
const FAREWELL_SECONDS = 1;
/** A program that seems to wait with no guess is left this long before it loses a game for that. */
const SECOND_LOOK_MS = 500;

/** Trial games are many and mostly go wrong, so they give up sooner than games that count. */
interface TrialLimits {
  /** The time for each guess after the first. */
  readonly seconds: number;
  /** Whether a program seems to wait without having guessed. */
  readonly isStuck: SeemsToWait;
}

/** One game played by a console program, which prints guesses and reads feedback. */
export class ConsolePlayer implements Competitor {
  readonly reader: GuessReader;
  /** What the program had printed each time that it halted. */
  readonly halts: { output: string; halt: Halt; seconds: number }[] = [];
  #process: Subprocess | undefined;

  constructor(
    private readonly program: Program,
    private readonly trial?: TrialLimits,
  ) {
    this.reader = new GuessReader(program.variant, program.dialect);
  }

  get exchange(): Exchange {
    return this.#process?.recorder.exchange ?? [];
  }

  /** It ended or ran out of time before it asked for anything, so no dialect could change its play. */
  get readsNothing(): boolean {
    const halt = this.halts[0]?.halt;
    return halt === "ended" || (halt === "timeout" && this.#process?.isBusy === true);
  }

  async guess(moves: readonly Move[]): Promise<string> {
    const isStarting = !this.#process;
    this.#process ??= await Subprocess.start(this.program.launch);
    // In a resumed match a new process starts over. Guesses that the game already holds are
    // answered from its record, so a program that plays as it did before loses nothing.
    for (let replayed = 0; ; replayed++) {
      const code = await this.#nextGuess(this.#process, moves);
      const isKnown = moves.some(({ guess }) => guess === code);
      if (!isStarting || !isKnown || replayed >= moves.length) return code;
    }
  }

  async leave(moves: readonly Move[]): Promise<void> {
    const process = this.#process;
    if (process && isWon(this.program.variant, moves)) {
      await this.#tell(process, moves, FAREWELL_SECONDS);
      await process.untilHalt(process.deadline(FAREWELL_SECONDS), this.#isAtPrompt);
    }
    process?.kill();
  }

  async #nextGuess(process: Subprocess, moves: readonly Move[]): Promise<string> {
    const { reader, program } = this;
    const isFirst = reader.guesses.length === 0;
    const seconds = isFirst || !this.trial ? program.timeoutSeconds : this.trial.seconds;
    let halt =
      (await (isFirst ? this.#open(process) : this.#tell(process, moves, seconds))) ??
      (await this.#listen(process, seconds, this.#hasGuessed));
    // One thread may wait for input while another is still on its way to the guess.
    if (halt === "waiting" && !this.trial && !reader.find(process.output)) {
      await sleep(SECOND_LOOK_MS);
      halt = await this.#listen(process, seconds, this.#hasGuessed);
    }

    const guess = halt === "timeout" ? undefined : reader.find(process.output, halt === "ended");
    // A program may name the code as it exits, but its old guess is then only a farewell.
    if (!guess || (halt === "ended" && !guess.isNew)) {
      this.#refuseForeign(reader.findForeign(process.output), `it is not ${program.variant.form}`);
      throw new ProgramForfeit(faultOf(process, halt, moves.length, seconds, "printed no code"));
    }
    const fault = findFault(program.variant, guess.code);
    if (fault) this.#refuseForeign(guess.code, describeFault(program.variant, fault));
    reader.guesses.push(guess);
    return guess.code;
  }

  #refuseForeign(code: string | undefined, why: string): void {
    if (!code) return;
    const detail = `guessed ${code} after ${countGuesses(this.reader.guesses.length)}, but ${why}`;
    throw new ProgramForfeit({ cause: "no_code", detail, isForeign: true });
  }

  /** Answers the opening questions. Returns a halt only if it cut them short. */
  async #open(process: Subprocess): Promise<Halt | undefined> {
    for (const answer of this.program.dialect.answers) {
      const halt = await this.#listen(process, this.program.timeoutSeconds, this.#isAtPrompt);
      if (halt !== "waiting") return halt;
      process.send(answer);
    }
    return undefined;
  }

  /** Types feedback a line at a time, as a person would. Returns a halt only if it cut that short. */
  async #tell(
    process: Subprocess,
    moves: readonly Move[],
    seconds: number,
  ): Promise<Halt | undefined> {
    const [first = "", ...rest] = this.#feedbackLines(moves);
    process.send(first);
    for (const line of rest) {
      const halt = await this.#listen(process, seconds, this.#isAtPrompt);
      // Some programs skip a question whose answer they can work out.
      const guess = this.reader.find(process.output);
      if (halt !== "waiting" || (guess?.isNew && (guess.isUsual || guess.rating > 0))) return halt;
      process.send(line);
    }
    return undefined;
  }

  #feedbackLines(moves: readonly Move[]): string[] {
    const { dialect, variant } = this.program;
    const [first] = this.reader.guesses;
    const last = this.reader.guesses.at(-1);
    const move = moves.find(({ guess }) => guess === last?.code);
    if (!first || !last || !move) return [];
    const form = formAt(dialect.feedback, last.prompt, first.prompt);
    return writeFeedback(form, variant, move, last.text);
  }

  async #listen(process: Subprocess, seconds: number, seemsToWait: SeemsToWait): Promise<Halt> {
    const from = performance.now();
    const halt = await process.untilHalt(process.deadline(seconds), seemsToWait);
    this.halts.push({ output: process.output, halt, seconds: (performance.now() - from) / 1000 });
    return halt;
  }

  readonly #isAtPrompt: SeemsToWait = (output, quietMs) =>
    quietMs >= QUIET_MS || this.program.dialect.prompts.includes(promptOf(output));

  readonly #hasGuessed: SeemsToWait = (output, quietMs) => {
    const guess = this.reader.find(output);
    const isStuck = this.trial?.isStuck(output, quietMs) ?? false;
    if (!guess) return isStuck;
    if (this.program.dialect.prompts.includes(guess.prompt)) return true;
    return quietMs >= QUIET_MS && (guess.isUsual || guess.rating >= 0 || isStuck);
  };
}
