import { expect, test } from "vitest";
import { createBot } from "../../src/bots/strategies.ts";
import { allCodes, drawSecret } from "../../src/rules/codes.ts";
import { feedbackFor, fitsMove } from "../../src/rules/feedback.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { VARIANTS } from "../../src/rules/variants.ts";

function solve(bot, variant, secret) {
  const solver = bot();
  const moves = [];
  while (moves.at(-1)?.guess !== secret && moves.length < 20) {
    const guess = solver(moves);
    moves.push({ guess, ...feedbackFor(variant, secret, guess) });
  }
  return moves;
}

const someSecrets = (variant, count) =>
  Array.from({ length: count }, (_, seed) => drawSecret(variant, seededRandom(seed)));

test("knuth takes the 5,801 guesses of Knuth's 1977 paper over all classic secrets", () => {
  const bot = createBot("knuth", VARIANTS.classic, "");
  const games = allCodes(VARIANTS.classic).map((secret) => solve(bot, VARIANTS.classic, secret));
  expect(games[0][0].guess).toBe("1122");
  expect(games.flat()).toHaveLength(5801);
  expect([1, 2, 3, 4, 5].map((n) => games.filter((moves) => moves.length === n).length)).toEqual([
    1, 6, 62, 533, 694,
  ]);
});

test("knuth refuses six digits, and says what to use", () => {
  expect(() => createBot("knuth", VARIANTS.digits, "")).toThrow(/--strategy entropy/);
});

test.each(["knuth", "entropy"])("%s wins every color game within five guesses", (strategy) => {
  const bot = createBot(strategy, VARIANTS.colors, "");
  const lengths = allCodes(VARIANTS.colors).map((code) => solve(bot, VARIANTS.colors, code).length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(5);
});

test.each([VARIANTS.digits, VARIANTS.nonzero])(
  "entropy solves $name in under seven on average",
  (variant) => {
    const bot = createBot("entropy", variant, "");
    const games = someSecrets(variant, 40).map((secret) => solve(bot, variant, secret));
    expect(games.flat().length / games.length).toBeLessThan(7);
  },
);

test.each(Object.values(VARIANTS))("random guesses only what is possible in $name", (variant) => {
  const bot = createBot("random", variant, "");
  for (const secret of someSecrets(variant, 20)) {
    const moves = solve(bot, variant, secret);
    expect(moves.at(-1).guess).toBe(secret);
    for (const [index, { guess }] of moves.entries()) {
      expect(moves.slice(0, index).every((move) => fitsMove(variant, guess, move))).toBe(true);
    }
  }
});
