import fc from "fast-check";
import { expect, test } from "vitest";
import { bestPossible } from "../../src/game/rules/best-possible.ts";
import { findFault } from "../../src/game/rules/codes.ts";
import { countSecrets, parseVariant, rulesOf } from "../../src/game/rules/variants.ts";

test.each([
  ["6x10", "digits"],
  [" 4X6-Cap10 ", "classic"],
  ["04x06-cap010", "classic"],
  ["5×8", "5x8"],
  ["4x6", "4x6"],
  ["6x10-cap100", "6x10-cap100"],
  ["4x10-DISTINCT", "4x10-distinct"],
  ["Colors", "colors"],
])("%s has the one name %s", (typed, name) => {
  expect(parseVariant(typed)).toBe(name);
});

test.each([
  ["5x8", "12345678", 32_768, 100, 30],
  ["4x10-distinct", "0123456789", 5040, 100, 30],
  ["4x6-distinct-cap12", "123456", 360, 12, 13],
  ["10x2-cap100", "12", 1024, 100, 101],
])("%s spells its rules", (name, symbols, secrets, guessCap, worstScore) => {
  const variant = rulesOf(name);
  expect(variant).toMatchObject({ secretSymbols: symbols, guessCap, worstScore });
  expect(countSecrets(variant)).toBe(secrets);
});

test.each([
  ["1x6", "2 to 10 places"],
  ["4x11", "2 to 10 symbols"],
  ["4x6-cap0", "1 to 100 guesses"],
  ["4x6-cap101", "1 to 100 guesses"],
  ["5x4-distinct", "cannot fill 5 places with 4 symbols"],
  ["10x4", "1,048,576 secrets"],
  ["constructor", "such as 5x8"],
  ["", "such as 5x8"],
])("%j is refused with its reason", (typed, reason) => {
  expect(() => rulesOf(typed)).toThrow(reason);
});

test("any rules that are taken keep their name, and give a valid example", () => {
  const size = fc.integer({ min: 2, max: 10 });
  const cap = fc.option(fc.integer({ min: 1, max: 100 }));
  fc.assert(
    fc.property(size, size, fc.boolean(), cap, (length, symbols, distinct, guesses) => {
      fc.pre(symbols ** length <= 1e6 && !(distinct && symbols < length));
      const variant = rulesOf(
        `${length}x${symbols}${distinct ? "-distinct" : ""}${guesses ? `-cap${guesses}` : ""}`,
      );
      expect(rulesOf(variant.name)).toEqual(variant);
      expect(findFault(variant, variant.example)).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test("the best possible score is given only for the rules that it was proved for", () => {
  const names = ["classic", "4x6", "4x7", "4x10-distinct", "4x6-cap4", "4x6-distinct", "4x10"];
  expect(names.map((name) => bestPossible(rulesOf(name))?.mean.toFixed(3))).toEqual([
    "4.340",
    "4.340",
    "4.676",
    "5.213",
    undefined,
    undefined,
    undefined,
  ]);
});
