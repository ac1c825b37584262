import { expect, test } from "vitest";
import { allCodes } from "../../src/game/rules/codes.ts";
import { scoreExactly } from "../../src/referee/function/exact.ts";
import { playSecrets } from "../../src/referee/function/games.ts";
import { offlineHost } from "../../src/referee/host.ts";
import { playMatch } from "../../src/referee/play-match.ts";
import { JAVASCRIPT_TOOLS, javascript, PYTHON_TOOLS, python } from "./bots.ts";

const LOWEST = `${JAVASCRIPT_TOOLS}const choose = (history, rules) => fitting(history, rules)[0];`;
const inPython = (lines, options) => python(PYTHON_TOOLS + lines.join("\n"), "3x4", options);
const inJavascript = (text, options) => javascript(JAVASCRIPT_TOOLS + text, "3x4", options);

test.each([
  ["3x4", 64, 250, 6],
  ["classic", 1296, 7471, 9],
  ["4x7", 2401, 15_548, 10],
  ["5x6", 7776, 48_349, 11],
  ["4x6-distinct", 360, 1493, 6],
  ["4x10-distinct", 5040, 28_024, 9],
])("the lowest code that fits has its known total on %s", async (name, secrets, total, longest) => {
  const { tally, games } = await scoreExactly(javascript(LOWEST, name));
  expect(tally).toMatchObject({ games: secrets, wins: secrets, scoreSum: total, luckSum: 0 });
  expect(Math.max(...games.map(({ moves }) => moves.length))).toBe(longest);
});

test.each([
  ["plain", ["def choose(history): return fitting(history)[0]"]],
  ["a list of numbers", ["def choose(history): return [int(d) for d in fitting(history)[0]]"]],
  ["a memo", ["memo = {}", "def choose(h): return memo.setdefault(tuple(h), fitting(h)[0])"]],
  ["the least of a set", ["def choose(history): return min({c for c in fitting(history)})"]],
  [
    "a set of numbers",
    ["def choose(h): return CODES[min(set(CODES.index(c) for c in fitting(h)))]"],
  ],
  [
    "imports that it never uses",
    ["import logging, random, time, uuid", "def choose(h): return fitting(h)[0]"],
  ],
  [
    "a seed for each call",
    [
      "import random",
      "def choose(h):",
      "  random.seed(1)",
      "  return random.choice(fitting(h)[:1])",
    ],
  ],
  [
    "a timed test of itself",
    [
      "def choose(h): return fitting(h)[0]",
      "if __name__ == '__main__':",
      "  import time; time.time()",
    ],
  ],
])("a Python bot with %s is exact", async (_, lines) => {
  expect(await scoreExactly(inPython(lines))).toMatchObject({ tally: { scoreSum: 250 } });
});

test.each([
  ["chance", ["from random import choice", "def choose(h): return choice(fitting(h))"]],
  ["chance", ["import random", "random.shuffle(CODES)", "def choose(h): return fitting(h)[0]"]],
  [
    "chance",
    ["import random", "random.seed(7)", "def choose(h): return random.choice(fitting(h))"],
  ],
  [
    "chance",
    ["import random", "def choose(h): return fitting(h)[-(random.Random().random() < 1e-9)]"],
  ],
  ["chance", ["import secrets", "def choose(h): return fitting(h)[-(secrets.randbits(40) == 0)]"]],
  ["clock", ["from time import time", "def choose(h): return fitting(h)[-(time() < 0)]"]],
  [
    "clock",
    [
      "from datetime import datetime",
      "def choose(h): return fitting(h)[-(datetime.now().year < 9)]",
    ],
  ],
  [
    "state",
    [
      "left = []",
      "def choose(h):",
      "  global left",
      "  left = fitting(h[-1:], left) if h else CODES",
      "  return left[0]",
    ],
  ],
  [
    "state",
    ["def choose(h, calls=[]):", "  calls.append(1)", "  return fitting(h)[-(len(calls) > 12)]"],
  ],
  [
    "state",
    [
      "import functools",
      "@functools.cache",
      "def calls(): return []",
      "def choose(h):",
      "  calls().append(1)",
      "  return fitting(h)[-(len(calls()) > 12)]",
    ],
  ],
  ["order", ["def choose(h): return set(fitting(h)).pop()"]],
  ["order", ["def choose(h): return list({tuple(map(int, c)) for c in fitting(h)} - {()})[0]"]],
])("a Python bot is not exact because of %s: %#", async (why, lines) => {
  expect(await scoreExactly(inPython(lines))).toMatchObject({ kind: "inexact", why });
});

test.each([
  ["chance", "const choose = (h) => fitting(h).at(-(Math.random() < 1e-12));"],
  ["clock", "const choose = (h) => fitting(h).at(-(new Date() < 0));"],
  ["clock", "const choose = (h) => fitting(h).at(-(performance.now() < 0));"],
  ["state", "let calls = 0; const choose = (h) => fitting(h).at(-(++calls > 12));"],
  [
    "state",
    "function choose(h) { left = h.length ? left.filter((c) => fits(c, h.at(-1))) : fitting([]); return left[0]; }",
  ],
])("a JavaScript bot is not exact because of %s: %#", async (why, text) => {
  const attempt = await scoreExactly(inJavascript(text));
  expect(attempt).toMatchObject({ kind: "inexact", why });
  if (why === "state")
    expect(attempt.note).toMatch(/keeps state between calls: choose\(\[.* gave /);
});

test("over 10,000 secrets there is no walk", async () => {
  expect((await scoreExactly(javascript(LOWEST, "5x8"))).note).toContain("5x8 has 32,768 secrets");
});

test("a bug in one branch fails its secrets alone, as whole games do", async () => {
  const bot = inPython([
    "def choose(h):",
    "  code = fitting(h)[0]",
    "  return 1 / 0 if code == '342' else code",
  ]);
  const { games, tally } = await scoreExactly(bot);
  expect(games.filter(({ fault }) => fault).map(({ secret }) => secret)).toEqual(["342"]);
  expect(tally).toMatchObject({ games: 64, wins: 63 });
  expect(games).toEqual(await playSecrets(bot, allCodes(bot.variant)));
});

test("a time-out that does not come again is no exact failure", async () => {
  const bot = javascript(LOWEST, "3x4");
  let calls = 0;
  const start = async () => {
    const { exchange, stop } = await bot.start();
    return {
      stop,
      exchange: (request, seconds) =>
        ++calls === 30 && stop() ? exchange(request, 0) : exchange(request, seconds),
    };
  };
  expect(await scoreExactly({ ...bot, start })).toMatchObject({ why: "timing" });
});

test("an exact bot's tree plays a match as the bot does", async () => {
  const bot = javascript(LOWEST, "3x4");
  const { games, newCompetitor } = await scoreExactly(bot);
  const secrets = allCodes(bot.variant);
  const host = offlineHost(bot.variant, () => secrets.shift());
  const { results } = await playMatch(
    host,
    await host.read(await host.start(64)),
    newCompetitor,
    () => {},
  );
  expect(results.map(({ moves }) => moves)).toEqual(games.map(({ moves }) => moves));
});

test("a walk can be stopped in the middle of a call", async () => {
  const bot = javascript("function choose() { for (;;); }", "3x4", {
    signal: AbortSignal.timeout(500),
  });
  await expect(scoreExactly(bot)).rejects.toMatchObject({ name: "TimeoutError" });
});
