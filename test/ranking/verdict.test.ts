import { expect, test } from "vitest";
import { judge } from "../../src/ranking/verdict.ts";

const row = (rank, player, mean, margin, rest) => ({
  rank,
  player,
  mean,
  low: mean - margin,
  high: mean + margin,
  games: 100,
  provisional: false,
  ...rest,
});
const ada = row(1, "Ada", 6.6, 0.1);
const closed = { games: 100, phase: "closed" };

test.each([
  ["clear intervals", [ada, row(2, "Bob", 7.1, 0.1)], null, "Ada leads", "real"],
  ["overlapping intervals", [ada, row(2, "Bob", 6.7, 0.1)], null, "Ada leads", "close"],
  [
    "an overlap further down",
    [ada, row(2, "Bob", 7, 0.1), row(3, "Cy", 7, 0.5)],
    null,
    "Ada leads",
    "close",
  ],
  [
    "a lucky provisional rival",
    [ada, row(2, "Bob", 1, 0, { provisional: true })],
    null,
    "Ada leads",
    "early",
  ],
  ["nobody proven", [{ ...ada, provisional: true }], null, "Ada leads so far", "early"],
  ["a tie", [ada, { ...ada, player: "Bob" }], closed, "Ada and Bob are tied", "close"],
  ["a closed event", [ada, row(2, "Bob", 30, 0, { games: 0 })], closed, "Ada won", "real"],
  [
    "an event in play",
    [ada, row(2, "Bob", 30, 0, { games: 0 })],
    { games: 100, phase: "open" },
    "Ada leads",
    "early",
  ],
])("the verdict on %s", (_title, standings, event, headline, certainty) => {
  expect(judge(standings, event)).toMatchObject({ headline, certainty });
});

test("there is no verdict before a game has ended", () => {
  expect(judge([row(1, "Ada", 30, 0, { games: 0 })], closed)).toBeUndefined();
});
