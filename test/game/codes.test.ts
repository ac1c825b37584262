import { expect, test } from "vitest";
import { allCodes, drawSecret, parseGuess, parseSecret } from "../../src/game/rules/codes.ts";
import { randomBelow, seededRandom } from "../../src/game/rules/random.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { secureRandom } from "../../src/game/secure-random.ts";

const { digits, nonzero, classic, colors } = NAMED_GAMES;

test("each variant has its number of secrets", () => {
  expect([digits, nonzero, classic, colors].map((v) => allCodes(v).length)).toEqual([
    1_000_000, 531_441, 1296, 1680,
  ]);
});

test("a draw that would bias the result is thrown away", () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 6, 2 ** 32 - 7];
  expect(randomBelow(() => draws.shift(), 10)).toBe(9);
  expect(draws).toEqual([]);
});

test.each([classic, colors])("$name secrets are uniform", (variant) => {
  const counts = new Map(allCodes(variant).map((code) => [code, 0]));
  const { size } = counts;
  const random = seededRandom(7);
  for (let draw = 0; draw < 50 * size; draw++) {
    const secret = drawSecret(variant, random);
    counts.set(secret, counts.get(secret) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, seen) => sum + (seen - 50) ** 2 / 50, 0);
  expect(Math.abs(chiSquare - size)).toBeLessThan(4 * Math.sqrt(2 * size));
});

test("the secure generator refills, and digits but not nonzero may start with 0", () => {
  const draw = (variant) => Array.from({ length: 500 }, () => drawSecret(variant, secureRandom));
  expect(new Set(draw(digits)).size).toBeGreaterThan(480);
  expect(draw(digits).some((secret) => secret.startsWith("0"))).toBe(true);
  expect(draw(nonzero).join("")).not.toContain("0");
});

test("nonzero takes a 0 in a guess but not in a secret", () => {
  expect(parseGuess(nonzero, "012345")).toBe("012345");
  expect(() => parseSecret(nonzero, "012345")).toThrow("0 is not a valid digit");
});

test.each([
  [digits, "12345", "it has 5 digits, not 6"],
  [digits, "123 456", "a space is not a valid digit"],
  [digits, "１２３４５６", "１ (U+FF11) is not a valid digit"],
  [classic, "1237", "7 is not a valid digit"],
  [colors, "RRGB", "colors cannot be repeated"],
  [colors, "mnop", "N is not a valid color"],
])("a bad guess is told its cause: %#", (variant, guess, cause) => {
  expect(() => parseGuess(variant, guess)).toThrow(cause);
});
