import { drawSecret } from "../../src/game/rules/codes.ts";
import { feedbackFor } from "../../src/game/rules/feedback.ts";
import { seededRandom } from "../../src/game/rules/random.ts";

export const movesOf = (variant, secret, guesses) =>
  guesses.map((guess) => ({ guess, ...feedbackFor(variant, secret, guess) }));

/** One game's moves. A solver that returns nothing resigns. */
export function solve(bot, variant, secret, cap = 20) {
  const solver = bot();
  const moves = [];
  while (moves.at(-1)?.guess !== secret && moves.length < cap) {
    const guess = solver(moves);
    if (!guess) break;
    moves.push(...movesOf(variant, secret, [guess]));
  }
  return moves;
}

export const playGames = (bot, variant, secrets, cap) =>
  secrets.map((secret) => ({
    secret,
    guesses: solve(bot, variant, secret, cap).map((move) => move.guess),
  }));

export const someSecrets = (variant, count) =>
  Array.from({ length: count }, (_, seed) => drawSecret(variant, seededRandom(seed)));

/** Any legal guess, which in `nonzero` need not be a legal secret. */
export const anyGuess = (variant, random) =>
  drawSecret({ ...variant, secretSymbols: variant.guessSymbols }, random);
