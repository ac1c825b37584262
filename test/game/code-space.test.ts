import fc from "fast-check";
import { expect, test } from "vitest";
import { Splitter } from "../../src/game/bots/splitter.ts";
import { allCodes } from "../../src/game/rules/codes.ts";
import { feedbackFor } from "../../src/game/rules/feedback.ts";
import { seededRandom } from "../../src/game/rules/random.ts";
import { countSecrets, NAMED_GAMES, rulesOf } from "../../src/game/rules/variants.ts";
import { codeSpace } from "../../src/game/skill/code-space.ts";
import { outcomeOf } from "../../src/game/skill/outcome.ts";
import { score } from "../../src/game/skill/scorer.ts";
import { anyGuess } from "../support/solve.ts";

const outcomesIn = (split) => [...split].flatMap((size, outcome) => Array(size).fill(outcome));

const EXTREMES =
  "2x2 2x10 3x4 5x8 7x7 9x4 10x2 10x3 2x2-distinct 5x6-distinct 7x10-distinct 9x9-distinct";
const outcomeFor = (variant, secret, guess) =>
  outcomeOf({ guess, ...feedbackFor(variant, secret, guess) });

test.each([...Object.values(NAMED_GAMES), ...EXTREMES.split(" ").map(rulesOf)])(
  "the fast scorers agree with the rules in $name",
  (variant) => {
    const space = codeSpace(variant);
    const indexes = fc.array(fc.nat(space.size - 1), { minLength: 1, maxLength: 9 });
    fc.assert(
      fc.property(indexes, fc.integer(), (picked, seed) => {
        const guess = anyGuess(variant, seededRandom(seed));
        const secrets = Int32Array.from(picked, (index) => space.at(index));
        const expected = [...secrets].map((secret) =>
          outcomeFor(variant, space.text(secret), guess),
        );
        const scorer = space.scorer(guess);
        expect([...secrets].map((secret) => score(scorer, secret))).toEqual(expected);

        const { split, kept } = space.sift(secrets, guess, expected[0]);
        expect(kept).toEqual(secrets.filter((_, index) => expected[index] === expected[0]));
        expect(outcomesIn(split)).toEqual(expected.toSorted((a, b) => a - b));
        expect(new Splitter(space, secrets).split(guess)).toEqual(split);
      }),
      { seed: 3, numRuns: 200 },
    );
  },
);

test.each(["classic", "colors", "3x4", "5x7", "10x2", "5x8-distinct"].map(rulesOf))(
  "$name lists its secrets in order",
  (variant) => {
    const space = codeSpace(variant);
    expect(Array.from(space.all(), (secret) => space.text(secret))).toEqual(allCodes(variant));
    expect(space.size).toBe(countSecrets(variant));
  },
);

test.each(["digits", "nonzero", "5x8", "10x3"].map(rulesOf))(
  "a join agrees with a list in $name",
  (variant) => {
    const space = codeSpace(variant);
    const [all, random] = [space.all(), seededRandom("join")];
    const alike = variant.guessSymbols[0].repeat(variant.length);
    for (const first of [
      alike,
      variant.example,
      ...[1, 2, 3].map(() => anyGuess(variant, random)),
    ]) {
      const [secret, second] = [
        space.text(space.at(random() % space.size)),
        anyGuess(variant, random),
      ];
      const opening = { guess: first, ...feedbackFor(variant, secret, first) };
      const opened = space.sift(all, first, outcomeOf(opening));
      expect(space.splitOpening(first)).toEqual(opened.split);

      const wanted = outcomeFor(variant, secret, second);
      const joined = space.siftSecond(opening, second, wanted);
      const listed = space.sift(opened.kept, second, wanted);
      expect(joined.split).toEqual(listed.split);
      expect(joined.kept.sort().join()).toBe(listed.kept.join());
    }
  },
);
