import { describe, expect, test } from "vitest";
import { createBot } from "../../src/game/bots/strategies.ts";
import { allCodes } from "../../src/game/rules/codes.ts";
import { feedbackFor, formatFeedback } from "../../src/game/rules/feedback.ts";
import { randomString, seededRandom } from "../../src/game/rules/random.ts";
import { NAMED_GAMES, rulesOf } from "../../src/game/rules/variants.ts";
import { codeSpace } from "../../src/game/skill/code-space.ts";
import { luckOfGames, measureLuck, measureTurns } from "../../src/game/skill/luck.ts";
import { anyGuess, playGames, someSecrets } from "../support/solve.ts";

const { digits, nonzero, classic, colors } = NAMED_GAMES;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const turnLucks = (variant, game) => Array.from(measureTurns(variant, game), (turn) => turn.luck);

// Turns past the cap on work, or with one secret left, are not measured.
test.each([
  [digits, "126588", "123456 126544 126588", [1000000, 28440, 284], [410, 843, 2920], 4173],
  [
    digits,
    "784234",
    "983779 667874 698699 117763 444977 473584 784334 784324 784234",
    [1000000, 108952, 13202, 3236, 839, 24, 8, 4],
    [-36, -104, -323, -349, 468, -414, -281, -250],
    -1290,
  ],
  [
    digits,
    "999999",
    "000000 111111 111111 222222 333333",
    [1000000, 531441, 262144],
    [-123, -116, 0],
    -239,
  ],
  [nonzero, "126588", "111111 100000 126588", [531441, 196608, 32768], [-20, 447, 4217], 4644],
  [classic, "3632", "1122 1344 3526 1462 3632", [1296, 256, 44, 7], [-130, -176, -282, 0], -588],
  [colors, "YRVW", "RGBY WRYO YRWM YRVM YRVW", [1680, 84, 4], [-162, -64, -250], -475],
])("known luck: $name, game %#", (variant, secret, guesses, possible, lucks, total) => {
  const game = { secret, guesses: guesses.split(" ") };
  const turns = [...measureTurns(variant, game)];
  expect(turns.map((turn) => turn.possible)).toEqual(possible);
  expect(turns.map((turn) => Math.round(turn.luck * 1000) + 0)).toEqual(lucks);
  expect(luckOfGames(variant, [game])).toEqual([total]);
});

test("a game that was never played has no luck", () => {
  expect(luckOfGames(digits, [{ secret: "123456", guesses: [] }])).toEqual([0]);
});

/** The definition, word for word, on strings and the rules' own scorer. */
function slowLuck(variant, codes, { secret, guesses }) {
  const [a, b] = variant.name === "colors" ? [3 / 4, 1 / 6] : [1 / 2, 1 / 3];
  let [possible, work, luck] = [codes, 0, 0];
  for (const guess of guesses) {
    work += possible.length;
    if (work > 2_000_000) break;
    const groups = {};
    const answer = (code) => formatFeedback(feedbackFor(variant, code, guess));
    for (const code of possible) {
      const key = answer(code);
      groups[key] ??= [];
      groups[key].push(code);
    }
    const value = (group) =>
      group[0] === guess ? 0 : 1 + a * (1 - 1 / group.length) + b * Math.log(group.length);
    luck +=
      sum(Object.values(groups).map((group) => group.length * value(group))) / possible.length;
    possible = groups[answer(secret)];
    luck -= value(possible);
  }
  return luck;
}

test.each([
  [digits, 2],
  [nonzero, 1],
  [classic, 25],
  [colors, 25],
  ...["2x2", "3x4", "5x7", "10x3", "4x10-distinct", "7x8-distinct"].map((name) => [
    rulesOf(name),
    3,
  ]),
])("seeded games of $name agree with a slow count", (variant, count) => {
  const [codes, random] = [allCodes(variant), seededRandom(variant.name)];
  const careful = createBot("random", variant, "slow");
  const sloppy = () => {
    const solver = careful();
    return (moves) => (random() % 3 === 0 ? anyGuess(variant, random) : solver(moves));
  };
  for (const game of playGames(sloppy, variant, someSecrets(variant, count))) {
    expect(sum(turnLucks(variant, game))).toBeCloseTo(slowLuck(variant, codes, game), 9);
  }
});

describe.each([classic, colors, rulesOf("5x3-cap6"), rulesOf("3x7-distinct-cap6")])(
  "over all secrets of $name, luck sums to zero",
  (variant) => {
    const [codes, space] = [allCodes(variant), codeSpace(variant)];
    const knuth = createBot("knuth", variant, "");
    const bots = {
      knuth,
      "a bot that heeds only its last feedback": () => (moves) =>
        space.text(space.fitting(moves.slice(-1))[0]),
      "a bot that resigns after a poor start": () => (moves) =>
        moves[0]?.right === 0 ? undefined : knuth()(moves),
    };

    test.each(Object.keys(bots))("for %s", (name) => {
      const games = playGames(bots[name], variant, codes, variant.guessCap);
      const lucks = games.map((game) => sum(turnLucks(variant, game)));
      expect(sum(lucks.map(Math.abs))).toBeGreaterThan(codes.length / 20);
      expect(sum(lucks)).toBeCloseTo(0, 8);
    });
  },
);

test("long counts pause often, and many in progress at once do not disturb each other", () => {
  const random = seededRandom("stubborn");
  const stubborn = () => ({
    secret: randomString(random, "56789", 6),
    guesses: Array.from({ length: 100 }, () => randomString(random, "01234", 6)),
  });
  const matches = [digits, nonzero, digits].map((variant) => [variant, [stubborn(), stubborn()]]);
  const counts = matches.map(([variant, games]) => measureLuck(variant, games));
  const [results, pauses] = [[], counts.map(() => 0)];
  while (results.filter(Boolean).length < counts.length) {
    for (const [index, count] of counts.entries()) {
      const { done, value } = count.next();
      if (done) results[index] ??= value;
      else pauses[index]++;
    }
  }
  expect(results).toEqual(matches.map(([variant, games]) => luckOfGames(variant, games)));
  expect(Math.min(...pauses)).toBeGreaterThanOrEqual(8);
});
