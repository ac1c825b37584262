import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Strategy } from "../src/game/bots/strategies.ts";
import { Z_95 } from "../src/game/ranking/figures.ts";
import { drawSecret } from "../src/game/rules/codes.ts";
import { randomString, seededRandom } from "../src/game/rules/random.ts";
import { NAMED_GAMES, rulesOf } from "../src/game/rules/variants.ts";
import { LUCK_UNITS, luckOfGames, measureLuck, type PlayedGame } from "../src/game/skill/luck.ts";
import { median, printTable, spread } from "./figures.ts";
import { houseGames } from "./house-games.ts";

const { digits } = NAMED_GAMES;
const BOTS: readonly Strategy[] = ["entropy", "random"];
const MATCH = 1000;
const ROUNDS = 3;
/** Skill scores have rare large values, so their deviation needs many games. */
const SAMPLE = 20_000;
const MARGIN = 0.05;
/** The rules with the most secrets, with repeats and without. */
const DEAREST_RULES = ["7x7", "9x4", "7x10-distinct", "9x9-distinct"];

// Rows written in D1 and the object together, beside one a turn and one a game. They are measured
// by test/server/history/cost.test.ts.
const ROWS_OF_ID = 12;

export function benchSkill(): void {
  // First, while the cache of early turns is empty, so that its memory is counted.
  benchWorstMatches();
  benchDearestRules();
  const played = BOTS.map((bot) => [bot, [...houseGames(bot, SAMPLE)]] as const);
  printTable(
    `ms of luck a game, in ${ROUNDS} matches of ${MATCH}`,
    ["bot", "ms"],
    played.map(([bot, games]) => [bot, spread(timeMatches(games), 2)]),
  );
  printTable(
    `what an interval of ±${MARGIN} takes on digits`,
    [
      "bot",
      "by",
      "mean",
      "deviation",
      "games",
      "requests, rows as single games",
      "requests, rows as matches",
      "seconds offline",
    ],
    played.flatMap(([bot, games]) => [priceRow(bot, games, "mean"), priceRow(bot, games, "skill")]),
  );
}

function benchDearestRules(): void {
  const random = seededRandom("dearest");
  const rows = DEAREST_RULES.map(rulesOf).map((variant) => {
    const draw = (): string => drawSecret(variant, random);
    const games = Array.from({ length: MATCH / 10 }, () => ({
      secret: draw(),
      guesses: Array.from({ length: variant.guessCap }, draw),
    }));
    const ms = Array.from(
      { length: ROUNDS },
      () => time(() => luckOfGames(variant, games)) / games.length,
    );
    return [variant.name, spread(ms, 1)];
  });
  printTable("ms of luck a game, for wild guesses under the dearest rules", ["rules", "ms"], rows);
}

function timeMatches(games: readonly PlayedGame[]): number[] {
  return Array.from({ length: ROUNDS }, (_, round) => {
    const match = games.slice(round * MATCH, (round + 1) * MATCH);
    return time(() => luckOfGames(digits, match)) / MATCH;
  });
}

function priceRow(bot: Strategy, games: readonly PlayedGame[], by: "mean" | "skill"): unknown[] {
  const lucksOf = (played: readonly PlayedGame[]): number[] =>
    by === "skill" ? luckOfGames(digits, played) : [];
  const lucks = lucksOf(games);
  const scores = games.map(
    ({ guesses }, index) => guesses.length + (lucks[index] ?? 0) / LUCK_UNITS,
  );
  const mean = sum(scores) / scores.length;
  const deviation = Math.sqrt(
    sum(scores.map((score) => (score - mean) ** 2)) / (scores.length - 1),
  );
  const needed = Math.ceil(((Z_95 * deviation) / MARGIN) ** 2);

  const lengths = games.slice(0, needed).map(({ guesses }) => guesses.length);
  const matchTurns = Array.from({ length: Math.ceil(needed / MATCH) }, (_, match) =>
    Math.max(...lengths.slice(match * MATCH, (match + 1) * MATCH)),
  );
  const price = (turns: readonly number[]): string =>
    `${turns.length + sum(turns)}, ${ROWS_OF_ID * turns.length + sum(turns) + needed}`;
  const ms = Array.from({ length: ROUNDS }, () =>
    time(() => lucksOf([...houseGames(bot, needed)])),
  );
  const seconds = (median(ms) / 1000).toFixed(2);
  return [
    bot,
    by,
    mean.toFixed(3),
    deviation.toFixed(3),
    needed,
    price(lengths),
    price(matchTurns),
    seconds,
  ];
}

/** Every game keeps guessing digits that its secret lacks, until it reaches the cap on work. */
function benchWorstMatches(): void {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const weigh = (): number => {
    // The second collection waits for the first one's array buffers to be freed.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  const random = seededRandom("worst");
  const matches = [2, 5].map((wasted) => ({
    wasted,
    games: Array.from({ length: MATCH }, () => ({
      secret: randomString(random, digits.secretSymbols.slice(wasted), digits.length),
      guesses: Array.from({ length: digits.guessCap }, () =>
        randomString(random, digits.secretSymbols.slice(0, wasted), digits.length),
      ),
    })),
  }));

  const before = weigh();
  const rows = matches.map(({ wasted, games }) => {
    let megabytes = 0;
    const steps: number[] = [];
    const seconds = Array.from({ length: ROUNDS }, () => {
      const work = measureLuck(digits, games);
      const first = steps.length;
      for (let done: boolean | undefined; !done; ) {
        steps.push(time(() => ({ done } = work.next())));
        if (steps.length % 500 === 0) megabytes = Math.max(megabytes, weigh() - before);
      }
      return sum(steps.slice(first)) / 1000;
    });
    const slowStep = steps.toSorted((a, b) => a - b)[Math.floor(steps.length * 0.99)];
    return [
      wasted,
      spread(seconds, 1),
      megabytes.toFixed(1),
      median(steps).toFixed(1),
      slowStep?.toFixed(1),
    ];
  });
  printTable(
    `${MATCH} games that each reach the cap on work`,
    ["digits guessed", "seconds", "peak MB", "ms between pauses", "99th percentile"],
    rows,
  );
}

function time(work: () => unknown): number {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
