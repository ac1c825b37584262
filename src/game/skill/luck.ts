import { feedbackFor } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";
import { codeSpace } from "./code-space.ts";
import { turnLuck } from "./guide.ts";
import { outcomeOf } from "./outcome.ts";
import { Position } from "./position.ts";

/** Luck is stored in whole thousandths of a guess, so that a void takes out exactly what went in. */
export const LUCK_UNITS = 1000;

/** In secrets scored: a millisecond or two. */
const EFFORT_BETWEEN_PAUSES = 200_000;

export interface PlayedGame {
  readonly secret: string;
  readonly guesses: readonly string[];
}

export interface MeasuredTurn {
  readonly possible: number;
  /** In guesses, not rounded. */
  readonly luck: number;
  /** The work that it took, in secrets scored. */
  readonly effort: number;
}

/**
 * Each game's luck in LUCK_UNITS. The secrets must have been drawn at random. It pauses after every
 * few milliseconds of work, so that its caller can give way; many may be in progress at once.
 */
export function* measureLuck(
  variant: Variant,
  games: readonly PlayedGame[],
): Generator<void, number[]> {
  const lucks: number[] = [];
  let effort = 0;
  for (const game of games) {
    let luck = 0;
    for (const turn of measureTurns(variant, game)) {
      luck += turn.luck;
      effort += turn.effort;
      if (effort < EFFORT_BETWEEN_PAUSES) continue;
      effort = 0;
      yield;
    }
    // Adding 0 turns -0 into 0.
    lucks.push(Math.round(luck * LUCK_UNITS) + 0);
  }
  return lucks;
}

export function luckOfGames(variant: Variant, games: readonly PlayedGame[]): number[] {
  const work = measureLuck(variant, games);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A game's turns, up to the cap on work or until one secret is left: no luck remains after that. */
export function* measureTurns(variant: Variant, game: PlayedGame): Generator<MeasuredTurn> {
  const position = new Position(codeSpace(variant));
  for (const guess of game.guesses) {
    const { possible, isWithinCap, effort } = position;
    if (!isWithinCap || possible === 1) return;
    const move = { guess, ...feedbackFor(variant, game.secret, guess) };
    const luck = turnLuck(variant, position.play(move), outcomeOf(move));
    yield { possible, luck, effort: position.effort - effort };
  }
}
