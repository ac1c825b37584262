import fc from "fast-check";
import { expect, test } from "vitest";
import { reportGames } from "../../src/api/report.ts";
import { isLive } from "../../src/game/rules/match.ts";
import { expireIfDue, moveExpiry, playGuess, playTurn, resign } from "../../src/game/rules/play.ts";
import { matchOf } from "../support/match.ts";

const playAll = (match, guesses) =>
  guesses.reduce((state, guess) => playGuess(state, guess, undefined, 2000).match, match);
const misses = (count, guess = "000000") => Array(count).fill(guess);

test.each([
  ["a win scores its guesses", "digits", "123456", [...misses(2), "123456"], "won", 3],
  [
    "a slow win scores no worse than a loss",
    "digits",
    "123456",
    [...misses(40), "123456"],
    "won",
    30,
  ],
  ["the last allowed guess can win", "classic", "1234", [...misses(9, "1111"), "1234"], "won", 10],
  ["digits are lost at 100 guesses", "digits", "123456", misses(100), "lost", 30],
  ["classic is lost at 10", "classic", "1234", misses(10, "1111"), "lost", 11],
  ["colors are lost at 5", "colors", "RGBY", misses(5, "WOMV"), "lost", 6],
  ["a secret that spans two guesses is no win", "classic", "1234", ["5512", "3455"], "live", null],
])("%s", (_title, variant, secret, guesses, status, score) => {
  const [game] = reportGames(playAll(matchOf([secret], variant), guesses));
  expect(game).toMatchObject({ status, score, secret: status === "live" ? null : secret });
});

test("a match expires at its time, and keeps the games already won", () => {
  const { match } = playTurn(matchOf(["111111", "222222"]), 1, ["111111", "111111"], 1500);
  expect(expireIfDue(match, 60_999)).toBe(match);
  expect(reportGames(expireIfDue(match, 99_000))).toMatchObject([
    { status: "won", score: 1, elapsedMs: 500 },
    { status: "expired", score: 30, elapsedMs: 60_000 },
  ]);
});

test("time never runs backwards", () => {
  const first = playGuess(matchOf(["123456"]), "000000", 1, 5000);
  expect(playGuess(first.match, "000000", 2, 3000).reply.elapsedMs).toBe(4000);
});

test("any turn can be repeated for the same reply and no change, even after a resignation", () => {
  const entry = fc.constantFrom("1111", "2222", "3333", "4444", "5555", "resign");
  const script = fc.array(fc.array(entry, { minLength: 3, maxLength: 3 }), { maxLength: 12 });
  fc.assert(
    fc.property(script, (turns) => {
      let match = matchOf(["1111", "2222", "6666"], "classic");
      for (const [index, wishes] of turns.entries()) {
        if (!isLive(match)) break;
        const entries = reportGames(match).map((game, at) =>
          game.status === "live" ? wishes[at] : null,
        );
        const step = playTurn(match, index + 1, entries, 2000);
        match = step.match;
        expect(step.reply.remaining).toBe(
          reportGames(match).filter((g) => g.status === "live").length,
        );
        for (const later of isLive(match) ? [match, resign(match, 3000)] : [match]) {
          const again = playTurn(later, index + 1, entries, 9000);
          expect(again.match).toBe(later);
          expect(again.reply).toEqual(step.reply);
        }
      }
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("an early expiry keeps later guesses, and counts only what had ended by then", () => {
  const first = playTurn(matchOf(["111111", "222222"]), 1, ["111111", "111111"], 2000).match;
  const { match } = playTurn(first, 2, [null, "222222"], 4000);
  const scores = (time) => reportGames(moveExpiry(match, time, 60_000)).map(({ score }) => score);
  expect([scores(1500), scores(3000), scores(4000)]).toEqual([
    [30, 30],
    [1, 30],
    [1, 2],
  ]);
  expect(moveExpiry(match, 1500, 60_000).games).toEqual(match.games);
  expect(moveExpiry(first, 61_000, 60_000)).toEqual(first);
});
