import type { PlayedGame } from "../skill/luck.ts";

export const MOST_SAMPLED = 40;
/** About this many guesses are weighed, which keeps the time to a second or two. */
const MOST_GUESSES = 400;

/** Up to `most` indexes, spread evenly from 0 to below `count`. */
export function spreadOver(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, index) => Math.floor((index * count) / length));
}

/** The sample is smaller when the games are long. */
export function takeSample(games: readonly PlayedGame[]): PlayedGame[] {
  const guesses = games.reduce((sum, game) => sum + game.guesses.length, 0);
  const affordable = Math.ceil((MOST_GUESSES * games.length) / Math.max(guesses, 1));
  return spreadOver(games.length, Math.min(MOST_SAMPLED, affordable)).flatMap(
    (index) => games[index] ?? [],
  );
}
