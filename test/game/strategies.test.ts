import { expect, test } from "vitest";
import { treeBot } from "../../src/game/bots/decision-tree.ts";
import { createBot } from "../../src/game/bots/strategies.ts";
import { allCodes, findFault } from "../../src/game/rules/codes.ts";
import { fitsMove } from "../../src/game/rules/feedback.ts";
import { NAMED_GAMES, rulesOf } from "../../src/game/rules/variants.ts";
import { codeSpace } from "../../src/game/skill/code-space.ts";
import { solve, someSecrets } from "../support/solve.ts";

test("knuth takes the 5,801 guesses of Knuth's 1977 paper over all classic secrets", () => {
  const bot = createBot("knuth", NAMED_GAMES.classic, "");
  const games = allCodes(NAMED_GAMES.classic).map((secret) =>
    solve(bot, NAMED_GAMES.classic, secret),
  );
  expect(games[0][0].guess).toBe("1122");
  expect(games.flat()).toHaveLength(5801);
  expect([1, 2, 3, 4, 5].map((n) => games.filter((moves) => moves.length === n).length)).toEqual([
    1, 6, 62, 533, 694,
  ]);
});

test("knuth refuses six digits, and says what to use", () => {
  expect(() => createBot("knuth", NAMED_GAMES.digits, "")).toThrow(/--strategy entropy/);
});

test.each(["knuth", "entropy"])("%s wins every color game within five guesses", (strategy) => {
  const bot = createBot(strategy, NAMED_GAMES.colors, "");
  const lengths = allCodes(NAMED_GAMES.colors).map(
    (code) => solve(bot, NAMED_GAMES.colors, code).length,
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(5);
});

test.each([NAMED_GAMES.digits, NAMED_GAMES.nonzero])(
  "entropy solves $name in under seven on average",
  (variant) => {
    const bot = createBot("entropy", variant, "");
    const games = someSecrets(variant, 40).map((secret) => solve(bot, variant, secret));
    expect(games.flat().length / games.length).toBeLessThan(7);
  },
);

test.each(Object.values(NAMED_GAMES))(
  "random guesses only what is possible in $name",
  (variant) => {
    const bot = createBot("random", variant, "");
    for (const secret of someSecrets(variant, 20)) {
      const moves = solve(bot, variant, secret);
      expect(moves.at(-1).guess).toBe(secret);
      for (const [index, { guess }] of moves.entries()) {
        expect(moves.slice(0, index).every((move) => fitsMove(variant, guess, move))).toBe(true);
      }
    }
  },
);

test.each([
  ["random", "392051 833584 965486 673328 827743 234872 784234"],
  ["entropy", "112234 175296 113903 684432 663538 784234"],
])("%s makes the same guesses for the same seed in every release", (strategy, guesses) => {
  const moves = solve(createBot(strategy, NAMED_GAMES.digits, "1"), NAMED_GAMES.digits, "784234");
  expect(moves.map((move) => move.guess).join(" ")).toBe(guesses);
});

test.each(["2x2", "6x4", "6x8", "10x3", "6x10-distinct", "9x9-distinct"].map(rulesOf))(
  "house bots win $name with valid guesses",
  (variant) => {
    for (const strategy of ["random", "entropy"]) {
      const bot = createBot(strategy, variant, "");
      for (const secret of someSecrets(variant, 3)) {
        const moves = solve(bot, variant, secret);
        expect(moves.filter(({ guess }) => findFault(variant, guess))).toEqual([]);
        expect(moves.at(-1).guess).toBe(secret);
      }
    }
  },
);

test("the lowest code that fits has its known total on 5x8, which is too large for a walk", () => {
  const [variant, space] = [rulesOf("5x8"), codeSpace(rulesOf("5x8"))];
  const lowest = treeBot(space, (secrets) => space.text(secrets[0]));
  const lengths = allCodes(variant).map((secret) => solve(lowest, variant, secret).length);
  expect(lengths.reduce((total, length) => total + length)).toBe(250_116);
  expect(Math.max(...lengths)).toBe(13);
});
