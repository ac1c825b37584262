import { expect, test } from "vitest";
import { analyse, houseBot } from "../../src/game/analysis/insights.ts";
import { findTurnCosts } from "../../src/game/analysis/turn-costs.ts";
import { describeInsight, describeTurnCosts } from "../../src/game/display/turn-costs.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { movesOf, playGames, someSecrets } from "../support/solve.ts";

const { digits, nonzero, classic } = NAMED_GAMES;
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
  expect(describeInsight(insights[4])).toBe("1 possible, 1 left; could be the secret; luck 0.00");
  expect(describeInsight(insights[1])).toMatch(/^256 possible, 44 left; .*; luck -0\.18/);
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
  expect(describeInsight(opening)).toContain("no secret holds these symbols");
});

test("turns past the cap on work have no luck, but still have a cost", () => {
  const [, second, third] = insightsOf(digits, "999999", "000000 000000 000000");
  expect([second.luck, third.luck]).toEqual([0, null]);
  expect(third.cost).toBe(second.cost);
  expect(third.cost).toBeGreaterThan(0.5);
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
