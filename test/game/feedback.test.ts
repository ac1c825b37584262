import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "../../src/game/analysis/insights.ts";
import { allCodes, drawSecret } from "../../src/game/rules/codes.ts";
import { feedbackFor, formatFeedback } from "../../src/game/rules/feedback.ts";
import { seededRandom } from "../../src/game/rules/random.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";

const { digits, classic, colors } = NAMED_GAMES;

test.each([
  ["126588", "123456", "2 2"],
  ["126588", "126544", "4 0"],
  ["123456", "111222", "1 1"],
  ["012345", "012345", "6 0"],
  ["1234", "1122", "1 1"],
  ["1234", "1111", "1 0"],
  ["1123", "0111", "1 1"],
  ["1807", "7810", "1 3"],
])("the secret %s answers %s with %s", (secret, guess, feedback) => {
  expect(formatFeedback(feedbackFor(digits, secret, guess))).toBe(feedback);
});

test.each([
  ["VOGY", "_WR_"],
  ["BRGO", "WWRR"],
  ["RBGO", "RRRR"],
])("the colors RBGO answer %s with %s", (guess, pegs) => {
  expect(formatFeedback(feedbackFor(colors, "RBGO", guess))).toBe(pegs);
});

// Serkan Gur's table of how a first guess splits the 1,296 secrets.
const OUTCOMES = "0 0,0 1,0 2,0 3,0 4,1 0,1 1,1 2,1 3,2 0,2 1,2 2,3 0,4 0".split(",");
test.each([
  ["1122", [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]],
  ["1234", [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]],
])("%s splits the classic secrets as published", (guess, sizes) => {
  const answers = allCodes(classic).map((code) =>
    formatFeedback(feedbackFor(classic, code, guess)),
  );
  expect(OUTCOMES.map((outcome) => answers.filter((a) => a === outcome).length)).toEqual(sizes);
});

function scoreByCounting(secret, guess) {
  const copies = (code, symbol) => code.split(symbol).length - 1;
  const right = [...guess].filter((symbol, place) => secret[place] === symbol).length;
  const shared = [...new Set(guess)].map((s) => Math.min(copies(secret, s), copies(guess, s)));
  return { right, wrong: shared.reduce((a, b) => a + b) - right };
}

test.each(Object.values(NAMED_GAMES))(
  "$name scores as a scorer that counts symbols does",
  (variant) => {
    const code = fc.integer().map((seed) => drawSecret(variant, seededRandom(seed)));
    fc.assert(
      fc.property(code, code, (secret, guess) => {
        const { right, wrong, pegs } = feedbackFor(variant, secret, guess);
        expect({ right, wrong }).toEqual(scoreByCounting(secret, guess));
        if (pegs)
          expect([..."RW"].map((peg) => pegs.split(peg).length - 1)).toEqual([right, wrong]);
      }),
      { seed: 1, numRuns: 2000 },
    );
  },
);

test("the analysis counts possible secrets and names the first contradicted turn", () => {
  const moves = ["1122", "3344", "1345", "5566"].map((guess) => ({
    guess,
    ...feedbackFor(classic, "5566", guess),
  }));
  expect([...analyse(classic, moves)]).toMatchObject([
    { possible: 1296, contradicts: null },
    { possible: 256, contradicts: null },
    { possible: 16, contradicts: 1 },
    { possible: 7, contradicts: null },
  ]);
});
