import type { GameReport } from "../contract/report.ts";

/** Standard errors either side of a mean that make a 95% interval. */
export const Z_95 = 1.96;
/** A ladder player is provisional under this many games. */
export const PROVEN_GAMES = 100;
/** A ladder player may hold one live ID for each this many counted games. */
export const GAMES_PER_LIVE_ID = 50;

/** Won games, by their number of guesses. */
export type Histogram = Readonly<Record<string, number>>;

/** Sums that add up across matches, and are all that standings need. */
export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly scoreSum: number;
  readonly scoreSquareSum: number;
  readonly msSum: number;
  readonly histogram: Histogram;
}

export const EMPTY_TALLY: Tally = {
  games: 0,
  wins: 0,
  scoreSum: 0,
  scoreSquareSum: 0,
  msSum: 0,
  histogram: {},
};

export function tallyGames(games: readonly GameReport[], start = EMPTY_TALLY): Tally {
  const tally = { ...start, histogram: { ...start.histogram } };
  for (const { status, score, elapsedMs, moves } of games) {
    if (score === null) continue;
    tally.games++;
    tally.scoreSum += score;
    tally.scoreSquareSum += score * score;
    tally.msSum += elapsedMs ?? 0;
    if (status !== "won") continue;
    tally.wins++;
    tally.histogram[moves.length] = (tally.histogram[moves.length] ?? 0) + 1;
  }
  return tally;
}

export function addHistograms(histograms: readonly Histogram[]): Histogram {
  const sum: Record<string, number> = {};
  for (const [guesses, games] of histograms.flatMap((histogram) => Object.entries(histogram))) {
    sum[guesses] = (sum[guesses] ?? 0) + games;
  }
  return sum;
}

/** The mean of one run or match. Standings get theirs from the `scores` view. */
export function meanOf({ games, scoreSum, scoreSquareSum }: Tally): {
  mean: number;
  margin: number | null;
} {
  const mean = scoreSum / games;
  if (games < 2) return { mean, margin: null };
  const variance = (games * scoreSquareSum - scoreSum ** 2) / (games * (games - 1));
  return { mean, margin: Z_95 * Math.sqrt(variance / games) };
}
