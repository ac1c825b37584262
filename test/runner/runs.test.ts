import { expect, test } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { Forfeit } from "../../src/referee/competitor.ts";
import { offlineHost } from "../../src/referee/host.ts";
import { freshRun } from "../../src/runner/runs/plan.ts";
import { safeMatchSize } from "../../src/runner/runs/risk.ts";
import { playRun } from "../../src/runner/runs/run.ts";
import { dealer, newSeed } from "../../src/runner/runs/seed.ts";
import { summarize } from "../../src/runner/runs/summary.ts";

const { classic, digits } = NAMED_GAMES;
const dealt = (seed, round) => Array.from({ length: 3 }, dealer(digits, seed, round));

function play(guess, games, matchSize) {
  const newCompetitor = () => ({ guess, leave: async () => undefined });
  const host = offlineHost(classic, dealer(classic, "1"));
  return playRun({ host, newCompetitor, matchSize }, freshRun(games));
}

test("a seed repeats its own secrets, and has others for each round", () => {
  const seed = newSeed();
  expect(dealt(seed)).toEqual(dealt(seed));
  expect(
    new Set([...dealt(seed), ...dealt(seed, "final"), ...dealt(newSeed())]).size,
  ).toBeGreaterThan(7);
});

test("a bot that knows the secrets is called too lucky, and its skill is no better for it", async () => {
  const deal = dealer(classic, "1");
  const summary = summarize(classic, await play(async () => deal(), 50, 1));
  expect(summary).toMatch(/Too lucky.*Skill [3-5]\.\d+.*Mean 1\.000/s);
});

test("a program that has stopped working does not throw away the rest of its games", async () => {
  await expect(play(() => Promise.reject(new Forfeit()), 50, 1)).rejects.toThrow(
    "45 more were not started",
  );
});

test.each([
  [false, 100, { minMatch: 1 }, 1],
  [false, 100, { minMatch: 10 }, 10],
  [false, 100, undefined, 1],
  [false, 1000, undefined, 10],
  [true, 100, { minMatch: 1 }, 25],
  [true, 100, { minMatch: 50 }, 50],
])(
  "playing alike: %s; %i games in the event %j go in matches of %i",
  (alike, games, entry, size) => {
    expect(safeMatchSize(alike, games, entry?.minMatch)).toBe(size);
  },
);
