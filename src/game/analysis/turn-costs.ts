import { feedbackFor } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";
import type { PlayedGame } from "../skill/luck.ts";
import { analyse, houseBot } from "./insights.ts";
import { takeSample } from "./sample.ts";

/** Where a bot loses guesses against the house bot. Costs are in guesses a game. */
export interface TurnCosts {
  /** How many of the `games` were looked at. */
  readonly sampled: number;
  readonly games: number;
  /** Sampled games that were not won. What giving up costs is in none of these figures. */
  readonly unsolved: number;
  readonly total: number;
  readonly turns: readonly { readonly turn: number; readonly cost: number }[];
}

/** Pass `count` when `games` is itself a sample of that many. */
export function findTurnCosts(
  variant: Variant,
  games: readonly PlayedGame[],
  count = games.length,
): TurnCosts {
  const house = houseBot(variant);
  const sample = takeSample(games);
  const sums: number[] = [];
  for (const { secret, guesses } of sample) {
    const moves = guesses.map((guess) => ({ guess, ...feedbackFor(variant, secret, guess) }));
    for (const [index, { cost }] of [...analyse(variant, moves, house)].entries()) {
      sums[index] = (sums[index] ?? 0) + cost;
    }
  }
  const turns = sums.map((sum, index) => ({ turn: index + 1, cost: sum / sample.length }));
  return {
    sampled: sample.length,
    games: count,
    unsolved: sample.filter(({ secret, guesses }) => guesses.at(-1) !== secret).length,
    total: turns.reduce((total, { cost }) => total + cost, 0),
    turns,
  };
}
