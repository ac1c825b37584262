import { expect, test } from "vitest";
import { createBot } from "../../src/game/bots/strategies.ts";
import { allCodes } from "../../src/game/rules/codes.ts";
import { fitsMove } from "../../src/game/rules/feedback.ts";
import { VARIANTS } from "../../src/game/rules/variants.ts";
import { solve, someSecrets } from "../support/solve.ts";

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

test.each([
  ["random", "392051 833584 965486 673328 827743 234872 784234"],
  ["entropy", "112234 175296 113903 684432 663538 784234"],
])("%s makes the same guesses for the same seed in every release", (strategy, guesses) => {
  const moves = solve(createBot(strategy, VARIANTS.digits, "1"), VARIANTS.digits, "784234");
  expect(moves.map((move) => move.guess).join(" ")).toBe(guesses);
});
