import type { GameStatus } from "../rules/match.ts";
import { LUCK_UNITS } from "../skill/luck.ts";

/** Won games, by their number of guesses. */
export type Histogram = Readonly<Record<string, number>>;

const NO_SUMS = {
  games: 0,
  wins: 0,
  scoreSum: 0,
  scoreSquareSum: 0,
  msSum: 0,
  /** In LUCK_UNITS. */
  luckSum: 0,
  /** What luck adds to the squares: the sum of skill score² - score², in LUCK_UNITS². */
  luckSquareSum: 0,
};
export const SUMS = Object.keys(NO_SUMS) as (keyof typeof NO_SUMS)[];

/** Sums that add up across matches. All are whole, so taking a match out again is exact. */
export interface Tally extends Readonly<typeof NO_SUMS> {
  readonly histogram: Histogram;
}

export const EMPTY_TALLY: Tally = { ...NO_SUMS, histogram: {} };

export interface ScoredGame {
  readonly status: GameStatus;
  readonly score: number | null;
  readonly elapsedMs: number | null;
  readonly moves: readonly unknown[];
  /** In guesses. A game that has none counts as 0, which keeps the mean true. */
  readonly luck: number | null;
}

export function tallyGames(games: readonly ScoredGame[], start = EMPTY_TALLY): Tally {
  const tally = { ...start, histogram: { ...start.histogram } };
  for (const { status, score, elapsedMs, moves, luck } of games) {
    if (score === null) continue;
    const luckUnits = Math.round((luck ?? 0) * LUCK_UNITS);
    tally.games++;
    tally.scoreSum += score;
    tally.scoreSquareSum += score * score;
    tally.msSum += elapsedMs ?? 0;
    tally.luckSum += luckUnits;
    tally.luckSquareSum += (score * LUCK_UNITS + luckUnits) ** 2 - (score * LUCK_UNITS) ** 2;
    if (status !== "won") continue;
    tally.wins++;
    tally.histogram[moves.length] = (tally.histogram[moves.length] ?? 0) + 1;
  }
  return tally;
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const sum = { ...EMPTY_TALLY, histogram: { ...EMPTY_TALLY.histogram } };
  for (const tally of tallies) {
    for (const field of SUMS) sum[field] += tally[field];
    for (const [guesses, games] of Object.entries(tally.histogram)) {
      sum.histogram[guesses] = (sum.histogram[guesses] ?? 0) + games;
    }
  }
  return sum;
}
