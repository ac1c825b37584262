import { expect, it } from "vitest";
import { tallyGames } from "../../src/game/ranking/tally.ts";
import { seededRandom } from "../../src/game/rules/random.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { planPlayOff } from "../../src/grading/play-off.ts";
import { withPlayOff } from "../../src/grading/results.ts";
import { gamesToTell, rankRound } from "../../src/grading/scoring.ts";

/** Each bot is a function from a game's number to its skill score. */
function round(bots, games = 100) {
  const tallies = Object.entries(bots).map(([name, skillOf]) => [
    name,
    tallyGames(
      Array.from({ length: games }, (_, game) => ({
        status: "won",
        score: 7,
        elapsedMs: 0,
        moves: [],
        luck: skillOf(game) - 7,
      })),
    ),
  ]);
  return rankRound(NAMED_GAMES.digits, new Map(tallies));
}
const around =
  (skill, spread = 0.3) =>
  (game) =>
    skill + (game % 2 ? spread : -spread);

it("holds none after a clear lead, or for one entry", () => {
  expect(planPlayOff(round({ a: around(6.6), b: around(7), c: around(7) }))).toBeUndefined();
  expect(planPlayOff(round({ a: around(7) }))).toBeUndefined();
});

it("takes everyone down to the last who overlaps the leader, so that nobody is leapt over", () => {
  const first = round({
    a: around(7),
    steady: around(7.2),
    erratic: around(7.3, 2),
    far: around(9),
  });
  expect(planPlayOff(first)).toEqual({ names: ["a", "steady", "erratic"], games: 200 });
});

it("ranks by the play-off alone, and keeps the first round's figures", () => {
  const first = round({ a: around(6.95), b: around(7.05), c: around(9) });
  const entries = first.standings.map((row) => ({ name: row.player, rank: row.rank, review: row }));
  const secret = "1234";
  const won = { secret, moves: [{ guess: secret }] };
  const played = new Map([
    ["a", [won, { secret, moves: [], fault: {} }]],
    ["b", [won, won]],
  ]);
  const final = withPlayOff({ terms: { variant: NAMED_GAMES.classic }, entries }, played).entries;
  expect(final.map(({ rank, name, review }) => [rank, name, review.games, review.skill])).toEqual([
    [1, "b", 100, 7.05],
    [2, "a", 100, 6.95],
    [3, "c", 100, 9],
  ]);
});

const random = seededRandom("play-off");
const noisy = (skill) => () => skill + random() / 2 ** 32 - 0.5;

it("calls a lead between equal bots real in under 2% of contests", () => {
  const kinds = Array.from({ length: 1000 }, () => {
    const bots = { a: noisy(7), b: noisy(7) };
    const first = round(bots);
    const playOff = planPlayOff(first);
    return (playOff ? round(bots, playOff.games) : first).verdict.kind;
  });
  expect(kinds.filter((kind) => kind === "real").length).toBeLessThan(20);
});

it("advises a number of games that tells about four times in five", () => {
  const { standings } = round({ a: around(7, 0.29), b: around(7.08, 0.29) });
  const games = gamesToTell(...standings);
  const told = Array.from({ length: 200 }, () =>
    round({ a: noisy(7), b: noisy(7.08) }, games),
  ).filter(({ verdict }) => verdict.kind === "real");
  expect(told.length / 200).toBeCloseTo(0.8, 0.7);
});
