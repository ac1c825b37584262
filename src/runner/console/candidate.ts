import { fitsMove } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import type { PlayedGame } from "../../referee/played-game.ts";
import type { Dialect } from "../programs/program.ts";
import type { ConsolePlayer } from "./console-player.ts";
import type { Guess } from "./guess-reader.ts";
import { promptOf } from "./places.ts";

const PROMPTS_A_STEP = 10;

export interface Trial extends PlayedGame {
  readonly player: ConsolePlayer;
}

/** A dialect under test, with what its trial games have shown. */
export class Candidate {
  readonly trials: Trial[] = [];
  /** The dialect as proposed, with the places, symbols and prompts of the games that it won. */
  dialect: Dialect;

  constructor(
    private readonly variant: Variant,
    readonly proposed: Dialect,
    /** How unlikely its opening, symbols and places are, and then its form of feedback. */
    readonly baseCost: number,
    readonly formCost: number,
  ) {
    this.dialect = proposed;
  }

  get cost(): number {
    return this.baseCost + this.formCost;
  }

  get wins(): number {
    return this.trials.filter(({ fault }) => !fault).length;
  }

  get guesses(): number {
    return this.trials.reduce((sum, { moves }) => sum + moves.length, 0);
  }

  /**
   * Of the guesses that followed feedback which a wrong dialect would garble, how many fit all the
   * feedback before them. A program that is misunderstood makes almost none that fit.
   */
  get fit(): { fitting: number; tested: number } {
    const fits = this.trials.flatMap(({ moves }) =>
      moves.flatMap(({ guess }, turn) => {
        const earlier = moves.slice(0, turn);
        if (earlier.every(({ right, wrong }) => right === wrong)) return [];
        return [earlier.every((move) => fitsMove(this.variant, guess, move))];
      }),
    );
    return { fitting: fits.filter(Boolean).length, tested: fits.length };
  }

  /**
   * Something that was no guess may have been charged as one. A program can still win after the
   * example in its banner was given feedback, which it took for "Press Enter".
   */
  get isDoubtful(): boolean {
    const { fitting, tested } = this.fit;
    if (fitting === tested) return false;
    return this.trials.some(({ player }) => {
      const [first, ...later] = player.reader.guesses;
      const isOdd = later.length > 0 && later.every(({ prompt }) => prompt !== first?.prompt);
      return isOdd || player.reader.guesses.some(isUnclear);
    });
  }

  /** How far it has got: past questions, to a guess and a second, to one that fits, and to wins. */
  get reach(): number {
    const halts = this.trials[0]?.player.halts.filter(({ halt }) => halt === "waiting") ?? [];
    const prompts = new Set(halts.map(({ output }) => promptOf(output)));
    const steps = Math.min(this.guesses, 2) + Math.min(this.fit.fitting, 1) + this.wins;
    return steps * PROMPTS_A_STEP + Math.min(prompts.size, PROMPTS_A_STEP - 1);
  }

  add(trial: Trial): void {
    this.trials.push(trial);
    if (trial.fault) return;
    const { dialect } = this;
    const { reader, halts } = trial.player;
    const guess = union(
      dialect.guess,
      reader.guesses.map(({ place }) => place),
    );
    const rivals = reader.guesses.flatMap(({ rivals }) => rivals);
    const prompts = [
      ...halts.flatMap(({ output, halt }) => (halt === "waiting" ? [promptOf(output)] : [])),
      ...reader.guesses.map(({ prompt }) => prompt),
    ];
    // A line that can also have more after it is no sign that the program waits.
    const inner = halts.flatMap(({ output }) => output.trim().split("\n").slice(0, -1));
    const unsafe = new Set(inner.map((line) => promptOf(line)).filter(Boolean));
    this.dialect = {
      ...dialect,
      symbols: reader.symbols,
      guess: guess.filter((place) => !place.startsWith("^") || !guess.includes(place.slice(1))),
      ignore: union(
        dialect.ignore,
        rivals.filter((place) => !guess.includes(place)),
      ),
      prompts: union(dialect.prompts, prompts).filter(
        (prompt) => !unsafe.has(prompt.replace("{code}", "#")),
      ),
    };
  }
}

/** Its wording is that of a count or an example, or nothing sets it apart from other codes. */
function isUnclear({ rating, rivals }: Guess): boolean {
  return rating < 0 || (rating === 0 && rivals.length > 0);
}

function union(first: readonly string[], second: readonly string[]): string[] {
  return [...new Set([...first, ...second])];
}
