import type { Move } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import type { Fault } from "../../referee/played-game.ts";
import { outOfGuesses } from "../programs/faults.ts";
import type { Program } from "../programs/program.ts";
import { answersCalledFor, looksLikePrompt } from "../programs/questions.ts";
import type { SeemsToWait } from "../programs/subprocess.ts";
import type { SecretChooser } from "../programs/trial-secrets.ts";
import type { Candidate, Trial } from "./candidate.ts";
import { ConsolePlayer } from "./console-player.ts";
import { playConsoleGame } from "./play-console.ts";

const MOST_TRIALS = 150;
/** The search may last this many of the program's time limits. */
const MOST_TIMEOUTS = 10;
const LEAST_PATIENCE_SECONDS = 3;
const PATIENCE_PER_SLOWEST = 4;
const STUCK_MS = 1000;
const MOST_SAME_GUESSES = 4;

/** Plays one program's trial games, and keeps their number and their length within bounds. */
export class Trials {
  hasTimedOut = false;
  #played = 0;
  #slowestSeconds = 0;
  readonly #startedAt = performance.now();

  constructor(private readonly program: Program) {}

  get areSpent(): boolean {
    const seconds = (performance.now() - this.#startedAt) / 1000;
    const limit = MOST_TIMEOUTS * Math.max(this.program.timeoutSeconds, LEAST_PATIENCE_SECONDS * 2);
    return this.#played >= MOST_TRIALS || seconds > limit;
  }

  async play(candidate: Candidate, chooseSecret: SecretChooser): Promise<Trial> {
    const program = { ...this.program, dialect: candidate.dialect };
    const player = new ConsolePlayer(program, {
      seconds: this.#patience(),
      isStuck: this.#isStuck,
    });
    const game = await playConsoleGame(player, program.variant, chooseSecret, goesNowhere);
    this.#played++;
    this.hasTimedOut ||= game.fault?.cause === "timeout";
    const answered = player.halts.filter(({ halt }) => halt !== "timeout");
    this.#slowestSeconds = Math.max(
      this.#slowestSeconds,
      ...answered.map(({ seconds }) => seconds),
    );
    const trial = { ...game, player };
    candidate.add(trial);
    return trial;
  }

  /** A wrong dialect often makes a program loop for ever, so only its first hang is waited out. */
  #patience(): number {
    const { timeoutSeconds } = this.program;
    const enough = Math.max(LEAST_PATIENCE_SECONDS, PATIENCE_PER_SLOWEST * this.#slowestSeconds);
    return this.hasTimedOut ? Math.min(timeoutSeconds, Math.ceil(enough)) : timeoutSeconds;
  }

  readonly #isStuck: SeemsToWait = (output, quietMs) =>
    quietMs >= STUCK_MS &&
    (looksLikePrompt(output) || answersCalledFor(this.program.variant, output).length > 0);
}

function goesNowhere(variant: Variant, moves: readonly Move[]): Fault | undefined {
  const last = moves.slice(-MOST_SAME_GUESSES).map(({ guess }) => guess);
  if (last.length < MOST_SAME_GUESSES || new Set(last).size > 1)
    return outOfGuesses(variant, moves);
  return { cause: "no_code", detail: `kept guessing ${last[0]}` };
}
