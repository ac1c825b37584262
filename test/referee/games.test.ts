import { expect, test } from "vitest";
import { allCodes } from "../../src/game/rules/codes.ts";
import { explainFault } from "../../src/referee/function/faults.ts";
import { InterpreterStopped } from "../../src/referee/function/function-bot.ts";
import { competitorsOf, playSecrets } from "../../src/referee/function/games.ts";
import { RunningBot } from "../../src/referee/function/running-bot.ts";
import { offlineHost } from "../../src/referee/host.ts";
import { playMatch } from "../../src/referee/play-match.ts";
import { JAVASCRIPT_TOOLS, javascript, PYTHON_TOOLS, python } from "./bots.ts";

const playOne = async (bot, secret = "234") => (await playSecrets(bot, [secret]))[0];

test.each([
  [
    python("def choose(history):\n    if not history: return '111'\n    return [][0]"),
    'The bot stopped with IndexError: list index out of range.\n  bot.py, line 3: return [][0]\n  in the call choose([("111", 0, 0)])\n',
  ],
  [
    javascript(
      "function choose(history) {\n  if (!history.length) return '111';\n  return gues;\n}",
    ),
    'ReferenceError: gues is not defined.\n  bot.js, line 3: return gues;\n  in the call choose([["111", 0, 0]])\n',
  ],
  [python("x = 1\ndef choose(history)\n    return '111'"), "bot.py, line 2: def choose(history)"],
  [
    javascript("const a = 1;\nfunction choose() {\n  return '111' 2;\n}\n"),
    "bot.js, line 3: return '111' 2;",
  ],
  [python("def choose(history): pass"), "returned None, which is no code"],
  [javascript("function choose() {}"), "returned nothing, which is no code"],
  [
    python("def choose(history): return 123"),
    'returned 123, which is no code.\n  in the call choose([])\nReturn a string, such as "123"',
  ],
  [python("def choose(history): return [12, 3]"), "returned [12, 3], which is no code"],
  [javascript("const choose = () => '125'"), 'returned "125", but 5 is not a valid digit'],
  [python("def choose(history): return input()"), "A function bot reads no input"],
  [python("def chose(history): return '111'"), "has no function named choose"],
  [python("def choose(): return '111'"), "Write it as choose(history)"],
  [
    python("def choose(history):\n  while True: print('x' * 999)", "3x4", { timeoutSeconds: 3 }),
    "had not returned after 3 s",
  ],
  [python("def choose(history): return '111'", "3x4-cap2"), "used all 2 guesses"],
])("a fault is told in plain words: %#", async (bot, words) => {
  expect(explainFault(bot, (await playOne(bot)).fault)).toContain(words);
});

test.each([
  "export function choose() { return '234'; }",
  "export default function choose() { return [2, 3, 4]; }",
  "export default () => ['2', '3', '4'];",
  "\uFEFF#!/usr/bin/env node\r\nconst choose = () => '234';\r\nexport {\r\n  choose,\r\n};",
  "module.exports = { choose: () => '234' };\nif (require.main === module) throw 1;",
  "function choose(history, rules) { return rules.symbols.slice(-rules.length); }",
  "function choose(history, best = '234') { return best; }",
])("JavaScript may be written as %j", async (source) => {
  expect(await playOne(javascript(source))).toMatchObject({ moves: [{ guess: "234" }] });
});

test("what a bot prints is kept by call, within a bound, and is never its guess", async () => {
  const source = `def choose(history, rules):
    print("RGBY", history, rules.length, rules.symbols, rules.repeats)
    print("x" * 9999)
    return "vmog" if history else "VMGO"`;
  const { moves, printed } = await playOne(python(source, "colors"), "VMOG");
  expect(moves.map(({ guess }) => guess)).toEqual(["VMGO", "VMOG"]);
  expect(printed[1]).toMatch(/^RGBY \[\('VMGO', 'RRWW'\)\] 4 RGBYWOMV False\nx{1900,2000}$/);
});

test.each([
  python(
    `${PYTHON_TOOLS}def choose(h):\n  global CODES\n  CODES = fitting(h[-1:], CODES)\n  return CODES[0]`,
  ),
  javascript(`${JAVASCRIPT_TOOLS}left = fitting([]);
    function choose(h) { if (h.length) left = left.filter((c) => fits(c, h.at(-1))); return left[0]; }`),
])(
  "a $language bot that keeps state has its own in each game of a match, even a resumed one",
  async (bot) => {
    const secrets = allCodes(bot.variant);
    const host = offlineHost(bot.variant, () => secrets.shift());
    const id = await host.start(64);
    await host.turn(id, 1, Array(64).fill("111"));
    await host.turn(
      id,
      2,
      (await playSecrets(bot, allCodes(bot.variant))).map(({ moves }) => moves[1]?.guess ?? null),
    );
    const running = new RunningBot(bot);
    const { results } = await playMatch(
      host,
      await host.read(id),
      competitorsOf(running),
      () => {},
    );
    running.close();
    expect(results.reduce((total, { score }) => total + score, 0)).toBe(250);
  },
);

test("a game that kills the interpreter is the only one lost", async () => {
  const bot = python(
    `${PYTHON_TOOLS}import os\ndef choose(h):\n  code = fitting(h)[0]\n  return os._exit(1) if code == '342' else code`,
  );
  const secrets = ["444", "342", "434"];
  const host = offlineHost(bot.variant, () => secrets.shift());
  const [running, faults] = [new RunningBot(bot), []];
  const newCompetitor = competitorsOf(running, ({ fault }) => faults.push(fault?.cause));
  await playMatch(host, await host.read(await host.start(3)), newCompetitor, () => {});
  running.close();
  expect(faults).toEqual([undefined, "crash", undefined]);
});

test("a bot that keeps hanging is waited for less, and still wins the games that it can", async () => {
  const bot = javascript("");
  const limits = [];
  const exchange = async (request, seconds) => {
    if (!request.includes('["111",0,0]')) return JSON.stringify({ code: "111" });
    limits.push(seconds);
    throw new InterpreterStopped("timeout");
  };
  const games = await playSecrets({ ...bot, start: async () => ({ exchange, stop() {} }) }, [
    ...Array(6).fill("234"),
    "111",
  ]);
  expect(limits.map((seconds) => seconds === 20)).toEqual([true, true, true, true, true, false]);
  expect(games.at(-2).fault.detail).toBe(`had not returned after ${limits.at(-1)} s`);
  expect(games.at(-1).fault).toBeUndefined();
});
