import fc from "fast-check";
import { expect, test } from "vitest";
import { Splitter } from "../../src/game/bots/splitter.ts";
import { allCodes } from "../../src/game/rules/codes.ts";
import { feedbackFor } from "../../src/game/rules/feedback.ts";
import { seededRandom } from "../../src/game/rules/random.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { codeSpace } from "../../src/game/skill/code-space.ts";
import { outcomeOf } from "../../src/game/skill/outcome.ts";
import { RecentResults } from "../../src/game/skill/recent-results.ts";
import { score } from "../../src/game/skill/scorer.ts";
import { anyGuess } from "../support/solve.ts";

const outcomesIn = (split) => [...split].flatMap((size, outcome) => Array(size).fill(outcome));

test.each(Object.values(NAMED_GAMES))(
  "the fast scorers agree with the rules in $name",
  (variant) => {
    const space = codeSpace(variant);
    const indexes = fc.array(fc.nat(space.size - 1), { minLength: 1, maxLength: 9 });
    fc.assert(
      fc.property(indexes, fc.integer(), (picked, seed) => {
        const guess = anyGuess(variant, seededRandom(seed));
        const secrets = Int32Array.from(picked, (index) => space.at(index));
        const expected = [...secrets].map((secret) =>
          outcomeOf(feedbackFor(variant, space.text(secret), guess)),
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

test.each([NAMED_GAMES.classic, NAMED_GAMES.colors])(
  "$name lists its secrets in order",
  (variant) => {
    const space = codeSpace(variant);
    expect(Array.from(space.all(), (secret) => space.text(secret))).toEqual(allCodes(variant));
  },
);

test.each([NAMED_GAMES.digits, NAMED_GAMES.nonzero])(
  "a join agrees with a list in $name",
  (variant) => {
    const space = codeSpace(variant);
    const [all, random] = [space.all(), seededRandom("join")];
    for (const first of ["000000", "100001", "112234", "987654", "707077"]) {
      const [secret, second] = [
        space.text(space.at(random() % space.size)),
        anyGuess(variant, random),
      ];
      const opening = { guess: first, ...feedbackFor(variant, secret, first) };
      const opened = space.sift(all, first, outcomeOf(opening));
      expect(space.splitOpening(first)).toEqual(opened.split);

      const wanted = outcomeOf(feedbackFor(variant, secret, second));
      const joined = space.siftSecond(opening, second, wanted);
      const listed = space.sift(opened.kept, second, wanted);
      expect(joined.split).toEqual(listed.split);
      expect(joined.kept.sort().join()).toBe(listed.kept.join());
    }
  },
);

test("the cache of early turns keeps to its capacity, and forgets the stalest first", () => {
  const cache = new RecentResults(6, (text) => text.length);
  const workedOut = [];
  for (const key of ["aa", "bb", "cc", "aa", "dd", "aa", "cc", "bb", "too heavy", "too heavy"]) {
    expect(cache.get(key, () => workedOut.push(key) && key)).toBe(key);
  }
  expect(workedOut).toEqual(["aa", "bb", "cc", "dd", "bb", "too heavy", "too heavy"]);
});
