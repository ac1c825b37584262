import { expect, it } from "vitest";
import { createBot } from "../../src/game/bots/strategies.ts";
import { allCodes } from "../../src/game/rules/codes.ts";
import { rulesOf } from "../../src/game/rules/variants.ts";
import { resultsData } from "../../src/grading/exports.ts";
import { planPlayOff } from "../../src/grading/play-off.ts";
import { collectResults, withPlayOff } from "../../src/grading/results.ts";
import { playHouseBot } from "../../src/judge/players.ts";
import { dealer } from "../../src/runner/runs/seed.ts";
import { reportPage } from "../../src/web/reports/report.tsx";

const variant = rulesOf("classic");
const terms = { variant, seed: "1", games: 100, timeoutSeconds: 20, sandbox: "none" };
const knuth = createBot("knuth", variant, "1");
const play = (secrets) => secrets.map((secret) => playHouseBot(knuth, variant, secret));
const dealt = (length, round) => play(Array.from({ length }, dealer(variant, "1", round)));
const entry = (name, games, isExact) => ({
  name,
  status: "judged",
  sources: [],
  notes: [],
  games,
  isExact,
});

const everyGame = play(allCodes(variant));
const exact = entry("exact", everyGame, true);
const fault = { cause: "crash", detail: "crashed" };
const flawed = entry(
  "flawed",
  everyGame.map((game) => (/^666[56]/.test(game.secret) ? { ...game, moves: [], fault } : game)),
  true,
);

it("gives an exact entry one figure, and parts two of them with no play-off", () => {
  const results = collectResults(terms, [flawed, exact]);
  const mean = Number((5801 / 1296).toFixed(4));
  expect(resultsData(results)).toMatchObject({
    certainty: "real",
    entries: [
      {
        entry: "exact",
        exact: true,
        games: 1296,
        mean,
        skill: mean,
        skillLow: mean,
        skillHigh: mean,
        overBest: 0.1358,
      },
      { entry: "flawed", rank: 2, wins: 1294 },
    ],
  });
  expect(planPlayOff(results.firstRound)).toBeUndefined();
  expect(reportPage(results.entries[1], terms, 2)).toMatch(
    /best possible, 4\.340.*fails on 2 secrets: <code>6665 6666</s,
  );
});

it("lets two exact entries tie", () => {
  const results = collectResults(terms, [exact, { ...exact, name: "twin" }]);
  expect(resultsData(results).verdict).toMatch(/^exact and twin are tied\. The tie is exact/);
  expect(planPlayOff(results.firstRound)).toBeUndefined();
});

it("ranks a sampled entry beside an exact one, which keeps its score in a play-off", () => {
  const results = collectResults(terms, [exact, entry("sampled", dealt(100))]);
  expect(results.likenesses).toEqual([{ kind: "play", names: ["exact", "sampled"] }]);
  expect(planPlayOff(results.firstRound).names).toHaveLength(2);
  const final = resultsData(
    withPlayOff(
      results,
      new Map([
        ["exact", []],
        ["sampled", dealt(400, "play-off")],
      ]),
    ),
  );
  expect(final.playOff.map(({ games }) => games).sort()).toEqual([1296, 400]);
  expect(final.verdict).toContain("400 fresh games");
  expect(final.entries.map(({ exact }) => exact).sort()).toEqual([false, true]);
});
