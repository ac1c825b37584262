import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, houseBot } from "../../src/game/analysis/insights.ts";
import { lessonOf } from "../../src/game/analysis/lesson.ts";
import { findTurnCosts } from "../../src/game/analysis/turn-costs.ts";
import { describeFit, describeTurnCosts } from "../../src/game/display/turn-costs.ts";
import { allCodes } from "../../src/game/rules/codes.ts";
import { fitsMove } from "../../src/game/rules/feedback.ts";
import { NAMED_GAMES, rulesOf } from "../../src/game/rules/variants.ts";
import { movesOf, playGames, someSecrets } from "../support/solve.ts";

const { digits, nonzero, classic, colors } = NAMED_GAMES;
const insightsOf = (variant, secret, guesses) => [
  ...analyse(variant, movesOf(variant, secret, guesses.split(" "))),
];

test("each guess gets its counts, its fit and its luck", () => {
  const insights = insightsOf(classic, "3632", "1122 1344 3526 1462 3632");
  expect(insights.map(({ possible, left }) => [possible, left])).toEqual([
    [1296, 256],
    [256, 44],
    [44, 7],
    [7, 1],
    [1, 1],
  ]);
  expect(insights.map((insight) => insight.contradicts)).toEqual([null, null, null, 1, null]);
  expect(insights.map((insight) => insight.couldWin)).toEqual([true, true, true, false, true]);
  expect([insights[1].luck, insights[4].luck]).toEqual([expect.closeTo(-0.18), 0]);
});

test("a wasted guess costs one whole guess, and the better one is named", () => {
  const [wasted, last] = insightsOf(classic, "3632", "1122 1344 3526 1462 1462 3632").slice(4);
  expect(wasted.better).toEqual({ guess: "3632", cost: 1 });
  expect(last.better).toBeNull();
});

test("a guess that could be the secret may still be a poor one", () => {
  const [opening] = insightsOf(digits, "126588", "000000");
  expect(opening).toMatchObject({ couldWin: true, better: { guess: "112234" } });
  expect(opening.cost).toBeGreaterThan(0.3);
});

test("in nonzero, a guess that holds a 0 cannot be the secret", () => {
  const [opening] = insightsOf(nonzero, "126588", "012345");
  expect(opening).toMatchObject({ possible: 531441, couldWin: false, contradicts: null });
  expect(describeFit(opening)).toContain("no secret holds these symbols");
});

test("turns past the cap on work have no luck, but still have a cost", () => {
  const [, second, third] = insightsOf(digits, "999999", "000000 000000 000000");
  expect([second.luck, third.luck]).toEqual([0, null]);
  expect([second.cost, third.cost]).toEqual([1, 1]);
});

test("a last guess that could win is never told to be one that could not", () => {
  expect(insightsOf(colors, "VMOG", "MOYW OYVM MYVO WMYO VMOG").at(-1).better).toBeNull();
});

test.each(["colors", "3x4-cap3", "2x2-cap2", "5x3-cap4", "3x5-distinct-cap3", "2x10-cap1"])(
  "in %s a repeat costs exactly 1, and advice on the last guess can win",
  (name) => {
    const variant = rulesOf(name);
    const [codes, { guessCap: length }] = [allCodes(variant), variant];
    const house = houseBot(variant);
    const guesses = fc.array(fc.constantFrom(...codes.slice(1, 9)), {
      minLength: length,
      maxLength: length,
    });
    fc.assert(
      fc.property(fc.constantFrom(codes[0], ...codes.slice(9)), guesses, (secret, played) => {
        const moves = movesOf(variant, secret, played);
        const insights = [...analyse(variant, moves, house)];
        for (const [index, { cost }] of insights.entries()) {
          if (played.indexOf(played[index]) < index) expect(cost).toBe(1);
          else expect(cost).toBeLessThanOrEqual(1);
        }
        const lastTry = insights.at(-1).better?.guess ?? played.at(-1);
        expect(moves.slice(0, -1).filter((move) => !fitsMove(variant, lastTry, move))).toEqual([]);
      }),
      { seed: 1, numRuns: 25 },
    );
  },
);

test.each([
  ["1122 1344 3526", /^The game ended unsolved, when 7 secrets still fitted .*3632/],
  ["1123", /^The game ended unsolved, when \d+ secrets .*: (\d{4}, ){7}\d{4} and \d+ more\.$/],
  [
    "1122 1344 3526 1462",
    /^Guess 4 contradicts the feedback to guess 1: if 1462 were the secret, 1122 would have got 2 0, not 1 0\..*only one secret still fitted all the feedback: 3632\./,
  ],
  ["1122 1122 3632", /^Guess 2 repeats guess 1.*guess 2\. It cost a whole guess/],
])("the lesson of %s starts with what went wrong", (guesses, expected) => {
  const { points } = lessonOf(classic, movesOf(classic, "3632", guesses.split(" ")));
  expect(points.join(" ")).toMatch(expected);
  expect(points.join(" ")).not.toContain("Every guess");
});

test("the house bot loses nothing against itself", () => {
  const costs = findTurnCosts(
    classic,
    playGames(houseBot(classic), classic, someSecrets(classic, 9)),
  );
  expect(costs.total).toBe(0);
  expect(describeTurnCosts(costs)).toBe(
    "Its guesses are about as good as the house bot's. That comes from its 9 games.",
  );
});

test("a bot that wastes its third turn is told so, with the size of the sample", () => {
  const house = houseBot(classic);
  const forgetful = () => (moves) =>
    moves.length === 2 ? moves[1].guess : house()(moves.filter((_, index) => index !== 2));
  const costs = findTurnCosts(classic, playGames(forgetful, classic, someSecrets(classic, 200)));
  expect(describeTurnCosts(costs)).toMatch(
    /loses (0\.9\d|1\.\d\d) guesses a game .* most on turn 3 \(\S+\)\. That comes from a sample of 40 of its 200 games\.$/,
  );
});

test("long games make a smaller sample, and games not won are owned up to", () => {
  const games = Array(1000).fill({ secret: "999999", guesses: Array(100).fill("123456") });
  expect(describeTurnCosts(findTurnCosts(digits, games))).toMatch(
    /spread over many turns\. .* 4 of its 1,000 games, and leaves out the penalty for the 4 not won/,
  );
});

test.each([[[]], [[{ secret: "1234", guesses: [] }]]])("no guesses, no verdict", (games) => {
  expect(describeTurnCosts(findTurnCosts(classic, games))).toMatch(/^It made no guess/);
});
