import { feedbackFor } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";
import { type CodeSpace, loadCodeSpace } from "./code-space.ts";
import { turnLuck } from "./guide.ts";
import { outcomeOf } from "./packed-code.ts";
import { Position } from "./position.ts";
import { finish, type Work } from "./work.ts";

/** Luck is stored in whole thousandths of a guess, so that a void takes out exactly what went in. */
export const LUCK_UNITS = 1000;

/** In secrets scored: a millisecond or two. */
const EFFORT_BETWEEN_PAUSES = 200_000;
/** What a turn costs however few secrets are left. */
const TURN_EFFORT = 500;

export interface PlayedGame {
  readonly secret: string;
  readonly guesses: readonly string[];
}

export interface MeasuredTurn {
  /** In guesses, not rounded. */
  readonly luck: number;
  /** The work that it took, in secrets scored. */
  readonly effort: number;
}

/** Each game's luck in LUCK_UNITS. The secrets must have been drawn at random. */
export function* measureLuck(variant: Variant, games: readonly PlayedGame[]): Work<number[]> {
  const space = yield* loadCodeSpace(variant);
  const lucks: number[] = [];
  let effort = 0;
  for (const game of games) {
    let luck = 0;
    for (const turn of measureTurns(space, game)) {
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
  return finish(measureLuck(variant, games));
}

/** A game's turns, up to the cap on work or until one secret is left: no luck remains after that. */
export function* measureTurns(space: CodeSpace, game: PlayedGame): Generator<MeasuredTurn> {
  const position = new Position(space);
  for (const guess of game.guesses) {
    if (!position.isWithinCap || position.possible === 1) return;
    const effortBefore = position.effort;
    const move = { guess, ...feedbackFor(space.variant, game.secret, guess) };
    const split = position.split(guess);
    position.advance(move, split);
    yield {
      luck: turnLuck(space.variant, split, outcomeOf(move)),
      effort: TURN_EFFORT + position.effort - effortBefore,
    };
  }
}
