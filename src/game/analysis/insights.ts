import type { Bot } from "../bots/bot.ts";
import { createBot } from "../bots/strategies.ts";
import { fitsMove, type Move } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";
import { codeSpace } from "../skill/code-space.ts";
import { expectedNeed, turnLuck } from "../skill/guide.ts";
import { outcomeOf } from "../skill/outcome.ts";
import { Position } from "../skill/position.ts";

/** In guesses. Below this, the rough guide cannot tell which of two guesses is the better. */
const LEAST_COST = 0.02;

export interface Insight {
  /** Secrets that were still possible when the guess was made. */
  readonly possible: number;
  /** Those that its feedback left. */
  readonly left: number;
  /** Whether the guess was one of the possible secrets. */
  readonly couldWin: boolean;
  /** The first turn whose feedback had already ruled the guess out. */
  readonly contradicts: number | null;
  /** The first turn with this same guess. */
  readonly repeats: number | null;
  /** In guesses; null past the cap on work. */
  readonly luck: number | null;
  /** Guesses lost on average against the house bot's choice; below 0 if the guess beat it. */
  readonly cost: number;
  /** The house bot's choice, unless the guess was about as good. */
  readonly better: { readonly guess: string; readonly cost: number } | null;
}

/** The bot that guesses are held against. It remembers its choices, so share it between games. */
export function houseBot(variant: Variant): Bot {
  return createBot("entropy", variant, "1");
}

/** One insight a move. The first few can each take a moment, so they are given as they come. */
export function* analyse(
  variant: Variant,
  moves: readonly Move[],
  house = houseBot(variant),
): Generator<Insight> {
  const position = new Position(codeSpace(variant));
  const advise = house();
  // A move that rules nothing out leaves the position as it was, and needs no fresh advice.
  const telling: Move[] = [];
  for (const [index, move] of moves.entries()) {
    const { possible, isWithinCap } = position;
    const isLastChance = index + 1 === variant.guessCap;
    const advice = isLastChance ? (stillFitting(variant, telling, 1)[0] ?? "") : advise(telling);
    const adviceNeed = expectedNeed(variant, position.split(advice));
    const split = position.play(move);
    const couldWin = split.at(-1) !== 0;
    const isWasted = !couldWin && position.possible === possible;
    if (!isWasted) telling.push(move);
    // No guess costs more than itself, and a last one loses only its chance to win.
    const loss = isLastChance
      ? Number(!couldWin) / possible
      : expectedNeed(variant, split) - adviceNeed;
    const cost = isWasted ? 1 : Math.min(loss, 1);
    const earlier = moves.slice(0, index);
    const isWorse = isLastChance ? !couldWin : cost >= LEAST_COST;
    yield {
      possible,
      left: position.possible,
      couldWin,
      contradicts: firstContradiction(variant, earlier, move.guess),
      repeats: earlier.findIndex(({ guess }) => guess === move.guess) + 1 || null,
      luck: isWithinCap ? turnLuck(variant, split, outcomeOf(move)) : null,
      cost,
      better: isWorse ? { guess: advice, cost } : null,
    };
  }
}

/** Up to `most` of the secrets that fit all of these moves, the lowest first. */
export function stillFitting(variant: Variant, moves: readonly Move[], most: number): string[] {
  const space = codeSpace(variant);
  const lowest = space.fitting(moves).toSorted().subarray(0, most);
  return Array.from(lowest, (secret) => space.text(secret));
}

/** The first of these turns, from 1, whose feedback shows that `guess` is not the secret. */
export function firstContradiction(
  variant: Variant,
  earlier: readonly Move[],
  guess: string,
): number | null {
  const index = earlier.findIndex((move) => !fitsMove(variant, guess, move));
  return index < 0 ? null : index + 1;
}
