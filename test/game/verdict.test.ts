import fc from "fast-check";
import { expect, test } from "vitest";
import { describeVerdict } from "../../src/game/display/verdict.ts";
import { figuresOf } from "../../src/game/ranking/figures.ts";
import { tallyGames } from "../../src/game/ranking/tally.ts";
import { rankBoard } from "../../src/game/ranking/verdict.ts";
import { randomBelow, seededRandom } from "../../src/game/rules/random.ts";

const game = (score, luck = 0) => ({
  status: score < 30 ? "won" : "lost",
  score,
  luck,
  elapsedMs: 0,
  moves: [],
});

/** `count` games that take their scores from `scores` in turn. */
function bot(player, count, scores, { luck, ...rest } = {}) {
  const games = Array.from({ length: count }, (_, index) =>
    game(scores[index % scores.length], luck),
  );
  return {
    player,
    variant: "digits",
    event: null,
    started: count,
    live: 0,
    held: 0,
    ...tallyGames(games),
    ...rest,
  };
}

const verdictOn = (totals, event, rankBy = "mean") =>
  describeVerdict(rankBoard(totals, { rankBy, event }));
const ada = bot("Ada", 100, [6, 7]);
const bob = bot("Bob", 100, [9, 10]);
const absent = bot("Absent", 0, []);
const [open, closed] = ["open", "closed"].map((phase) => ({ games: 100, phase }));
const hanging = { live: 3, started: 103 };

test.each([
  ["clear intervals", [ada, bob], null, "Ada leads", "The lead is real", "3.00 fewer guesses"],
  [
    "overlapping intervals",
    [ada, bot("Bob", 100, [6, 7, 7])],
    null,
    "Ada leads",
    "Too close to call",
    "overlap",
  ],
  [
    "an overlap further down",
    [ada, bot("Bob", 100, [7]), bot("Cy", 100, [1, 13])],
    null,
    "Ada leads",
    "Too close to call",
    "Cy",
  ],
  [
    "a rival with one lucky game",
    [ada, bot("Bob", 1, [1])],
    null,
    "Ada leads",
    "Too early to call",
    "no proven rival",
  ],
  [
    "a better bot with games hanging",
    [{ ...ada, ...hanging }, bob, bot("Cy", 100, [12])],
    null,
    "Bob leads",
    "Too early to call",
    "Ada looks better, at 6.50 ± 0.10",
  ],
  [
    "a worse bot with games hanging",
    [ada, bob, bot("Cy", 100, [12], hanging)],
    null,
    "Ada leads",
    "The lead is real",
    "than Bob",
  ],
  [
    "nobody proven",
    [bot("Ada", 50, [6])],
    null,
    "Ada leads so far",
    "Too early to call",
    "provisional",
  ],
  [
    "a leader that is too lucky",
    [bot("Ada", 100, [1], { luck: 5 }), bob],
    null,
    "Ada leads",
    "Too lucky to trust",
    "seen the secrets",
  ],
  [
    "a tie",
    [ada, { ...ada, player: "Bob" }],
    closed,
    "Ada and Bob are tied",
    "Too close to call",
    "overlap",
  ],
  ["a closed event", [ada, bob, absent], closed, "Ada won", "The lead is real", "than Bob"],
  ["a rival that never played", [ada, absent], closed, "Ada won", "Unopposed", "No other entrant"],
  ["a lone entrant", [ada], closed, "Ada won", "Unopposed", "No other entrant"],
  [
    "a better bot that did not finish",
    [bot("Ada", 50, [6, 7]), bob],
    closed,
    "Bob won",
    "Not a full comparison",
    "only 50 of its 100",
  ],
  [
    "a worse bot that did not finish",
    [ada, bot("Bob", 50, [9])],
    closed,
    "Ada won",
    "The lead is real",
    "only 50 of its 100",
  ],
  [
    "an event of two games",
    [bot("Ada", 2, [5]), bot("Bob", 2, [6])],
    { games: 2, phase: "closed" },
    "Ada won",
    "It could be luck",
    "Under 10 games",
  ],
  [
    "a close with games unsettled",
    [bob, { ...absent, live: 1, started: 100 }],
    closed,
    "Counting the last games",
    "Too early to call",
    "100 games",
  ],
  [
    "an event under way",
    [bot("Ada", 20, [6]), bob],
    open,
    "Ada has the best form so far",
    "Too early to call",
    "over 20 games",
  ],
  [
    "games in play and none ended",
    [{ ...absent, live: 6, started: 600 }],
    open,
    "600 games in play",
    "Too early to call",
    "when the match ends",
  ],
  ["a close with no games", [absent], closed, "Nobody played", "No winner", "no game"],
  [
    "a close with no wins",
    [bot("Ada", 100, [30]), absent],
    closed,
    "No bot has beaten the worst score",
    "No winner",
    "never played",
  ],
  ["an empty ladder", [], null, "No games yet", "Too early to call", "when a game ends"],
])("the verdict on %s", (_title, totals, event, headline, answer, reason) => {
  expect(verdictOn(totals, event)).toEqual({
    headline,
    answer,
    certainty: answer === "The lead is real" ? "real" : expect.not.stringMatching("real"),
    reason: expect.stringContaining(reason),
  });
});

test("the verdict follows the measure that the board ranks by", () => {
  const totals = [
    bot("Fortunate", 100, [6], { luck: 0.7 }),
    bot("Skilled", 100, [7], { luck: -0.7 }),
  ];
  expect(verdictOn(totals, closed, "mean").headline).toBe("Fortunate won");
  expect(verdictOn(totals, closed, "skill").headline).toBe("Skilled won");
});

test("too lucky means a sum of luck above 7.8 times the root of the games", () => {
  const isTooLucky = (luck) => figuresOf(bot("Ada", 100, [6], { luck })).tooLucky;
  expect([isTooLucky(0.78), isTooLucky(0.781), isTooLucky(-5)]).toEqual([false, true, false]);
});

test("skill and its interval are those of score plus luck, game by game", () => {
  const games = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: -4000, max: 6000 })),
    { minLength: 2, maxLength: 50 },
  );
  fc.assert(
    fc.property(games, (played) => {
      const scores = played.map(([score, luck]) => score + luck / 1000);
      const mean = scores.reduce((a, b) => a + b) / scores.length;
      const variance =
        scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
      expect(
        figuresOf(tallyGames(played.map(([score, luck]) => game(score, luck / 1000)))),
      ).toMatchObject({
        skill: expect.closeTo(mean, 9),
        skillHigh: expect.closeTo(mean + 1.96 * Math.sqrt(variance / scores.length), 5),
      });
    }),
    { seed: 1 },
  );
});

test.each([10, 100])(
  "of equal bots with %i games each, under 2 pairs in 100 get a real lead",
  (games) => {
    const random = seededRandom(games);
    const draw = (player) =>
      bot(
        player,
        games,
        Array.from({ length: games }, () => 5 + randomBelow(random, 2) + randomBelow(random, 3)),
      );
    const verdicts = Array.from({ length: 1000 }, () =>
      verdictOn([draw("Ada"), draw("Bob")], { games, phase: "closed" }),
    );
    expect(verdicts.filter(({ certainty }) => certainty === "real").length).toBeLessThan(20);
  },
);

test("no bot wins that only ties with an absent one, or that is too lucky", () => {
  const slow = { ...bot("Slow", 100, [30]), wins: 100 };
  expect(verdictOn([slow, absent], closed).answer).toBe("No winner");
  const seer = bot("Seer", 100, [1], { luck: 5 });
  expect(verdictOn([seer, bob], closed, "skill").headline).toBe("Seer came first");
});

const exactly = (player, exactScore) => bot(player, 1296, [6], { exactScore });
const cutOff = (games) => ({ cutOff: { games, luckSum: 0, luckSquareSum: 0 } });

test.each([
  [
    "exact scores a hair apart",
    [exactly("Ada", 6.5), exactly("Cy", 6.5008), bob],
    "The lead is real",
    "0.0008 fewer",
  ],
  [
    "equal exact scores",
    [exactly("Ada", 6.5), exactly("Cy", 6.5), bob],
    "The tie is exact",
    "same number",
  ],
  [
    "an exact score inside an interval",
    [ada, exactly("Cy", 6.55)],
    "It could be luck",
    "exact score of Cy",
  ],
  [
    "an exact score clear of one",
    [exactly("Cy", 6), ada],
    "The lead is real",
    "exact score is clear",
  ],
  [
    "a good bot's last game cut off",
    [ada, bot("Cy", 100, [...Array(99).fill(6.4), 30], cutOff(1))],
    "Not a full comparison",
    "1 cut off",
  ],
  [
    "a good bot that started three games",
    [ada, bot("Cy", 3, [5, 6])],
    "Not a full comparison",
    "only 3",
  ],
  ["a bot that solved none of its three", [ada, bot("Cy", 3, [30])], "The lead is real", "only 3"],
  [
    "a hand-in that was never played",
    [ada, bob, { ...absent, handedIn: true }],
    "Not a full comparison",
    "none of",
  ],
])("a closed event with %s", (_title, totals, answer, reason) => {
  expect(verdictOn(totals, closed)).toMatchObject({
    answer,
    reason: expect.stringContaining(reason),
  });
});

test("an open event's headline names no bot on the strength of a few games", () => {
  const quick = bot("Quick", 1, [2]);
  expect(verdictOn([quick, absent], open).headline).toBe("The first results are in");
  expect(verdictOn([quick, bob, bot("Cy", 10, [7])], open).headline).toBe(
    "Cy has the best form so far",
  );
  const exact = bot("Di", 100, [5], { exactScore: 5.5 });
  expect(verdictOn([exact, absent], open).reason).toContain("5.500 exactly over every secret");
  expect(verdictOn([absent], { ...open, phase: "upcoming" }).headline).toBe("Not open yet");
});
