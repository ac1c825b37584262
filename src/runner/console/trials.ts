import type { Move } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import type { Fault } from "../../referee/played-game.ts";
import { formatDialect } from "../programs/dialect-file.ts";
import { countGuesses, outOfGuesses } from "../programs/faults.ts";
import type { Program, TrialTerms } from "../programs/program.ts";
import { answersCalledFor, looksLikePrompt } from "../programs/questions.ts";
import type { SeemsToWait } from "../programs/subprocess.ts";
import type { SecretChooser } from "../programs/trial-secrets.ts";
import type { Candidate, Trial } from "./candidate.ts";
import { ConsolePlayer } from "./console-player.ts";
import { playConsoleGame } from "./play-console.ts";

/** Once the time is spent, trials that get no further may add up to this: see `staleness`. */
const MOST_STALENESS = 16;
const LEAST_PATIENCE_SECONDS = 3;
const PATIENCE_PER_SLOWEST = 4;
const STUCK_MS = 1000;
const MOST_SAME_GUESSES = 4;

/** Plays one program's trial games, and keeps their number and their length within bounds. */
export class Trials {
  readonly played: Trial[] = [];
  #furthest = -1;
  #stale = 0;

  constructor(
    readonly program: Program,
    readonly terms: TrialTerms,
  ) {}

  get areSpent(): boolean {
    if (this.played[0]?.player.readsNothing) return true;
    return this.terms.budget.isSpent && this.#stale >= MOST_STALENESS;
  }

  get hasTimedOut(): boolean {
    return this.played.some(({ fault }) => fault?.cause === "timeout");
  }

  async play(candidate: Candidate, chooseSecret: SecretChooser): Promise<Trial> {
    const program = { ...this.program, dialect: candidate.dialect };
    const tried = formatDialect(candidate.proposed, program.variant).join(", ");
    this.terms.onTrial?.(`trial game ${this.played.length + 1} (${tried})`);
    const limits = { seconds: this.#patience(), isStuck: this.#isStuck };
    const player = new ConsolePlayer(program, limits);
    const game = await playConsoleGame(player, program.variant, chooseSecret, this.#goesNowhere);
    const trial = { ...game, player };
    this.played.push(trial);
    candidate.add(trial);

    const { reach } = candidate;
    if (reach > this.#furthest) [this.#furthest, this.#stale] = [reach, 0];
    else this.#stale += staleness(trial);
    return trial;
  }

  /** A wrong dialect often makes a program loop for ever, so only its first hang is waited out. */
  #patience(): number {
    const { timeoutSeconds } = this.program;
    if (!this.hasTimedOut) return timeoutSeconds;
    const enough = this.played
      .flatMap(({ player }) => player.halts)
      .filter(({ halt }) => halt !== "timeout")
      .reduce(
        (most, { seconds }) => Math.max(most, PATIENCE_PER_SLOWEST * seconds),
        LEAST_PATIENCE_SECONDS,
      );
    return Math.min(timeoutSeconds, Math.ceil(enough));
  }

  readonly #isStuck: SeemsToWait = (output, quietMs) =>
    quietMs >= STUCK_MS &&
    (looksLikePrompt(output) || answersCalledFor(this.program.variant, output).length > 0);

  readonly #goesNowhere = (variant: Variant, moves: readonly Move[]): Fault | undefined => {
    const last = moves.slice(-MOST_SAME_GUESSES).map(({ guess }) => guess);
    if (last.length === MOST_SAME_GUESSES && new Set(last).size === 1) {
      return { cause: "no_code", detail: `kept guessing ${last[0]}` };
    }
    // From here on, even a win would score the worst.
    if (this.terms.budget.isSpent && moves.length > variant.worstScore) {
      return { cause: "out_of_guesses", detail: `had not won after ${countGuesses(moves.length)}` };
    }
    return outOfGuesses(variant, moves);
  };
}

/** A program that guesses and then waits is probably sound, so it is given the most tries. */
function staleness({ fault, moves }: Trial): number {
  if (fault?.cause === "timeout") return 8;
  return moves.length === 0 || fault?.isForeign ? 3 : 1;
}
