import { expect, it } from "vitest";
import { randomBelow, seededRandom } from "../../src/game/rules/random.ts";
import { NAMED_GAMES, rulesOf } from "../../src/game/rules/variants.ts";
import { findPattern } from "../../src/grading/patterns.ts";
import { dealer } from "../../src/runner/runs/seed.ts";

function patternOf(fails, { variant = NAMED_GAMES.digits, seed = "1" } = {}) {
  const secrets = Array.from({ length: 100 }, dealer(variant, seed));
  return findPattern(
    variant,
    secrets.map((secret) => ({ secret, failed: fails(secret) })),
  );
}

it.each([
  [/^0/, "start with 0"],
  [/9$/, "end with 9"],
  [/0/, "hold 0"],
  [/^..7/, "have 7 in place 3"],
  [/(.).*\1/, "repeat a digit"],
  [/^[6-9]/, "start with 6 or more"],
])("names failures on %s", (shape, words) => {
  expect(patternOf((secret) => shape.test(secret))).toMatch(
    new RegExp(`all \\d+ secrets that ${words}, and on none of the other \\d+`),
  );
});

it("counts the exceptions to a pattern", () => {
  const outcomes = Array.from({ length: 100 }, (_, index) => ({
    secret:
      String(index * 10_101)
        .padStart(6, "0")
        .slice(0, 1) +
      String(index * 7919)
        .padStart(6, "0")
        .slice(1),
    failed: index < 9 || index === 50,
  }));
  expect(findPattern(NAMED_GAMES.digits, outcomes)).toBe(
    "It failed on 9 of the 10 secrets that start with 0, and on 1 of the other 90.",
  );
});

it("sees none in a bot that always fails, never fails, or fails once", () => {
  let games = 0;
  for (const fails of [() => true, () => false, () => games++ === 0]) {
    expect(patternOf(fails)).toBeUndefined();
  }
});

it.each(["digits", "classic", "colors"])("seldom sees one in failures by chance, on %s", (name) => {
  const random = seededRandom(name);
  const patterns = Array.from({ length: 200 }, (_, run) =>
    patternOf(() => randomBelow(random, 100) <= run % 50, {
      variant: rulesOf(name),
      seed: `${run}`,
    }),
  );
  expect(patterns.filter(Boolean).length).toBeLessThanOrEqual(3);
});
