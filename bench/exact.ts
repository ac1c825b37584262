// Knuth's algorithm as a Python function: its exact score, against playing 100 secrets and scaling
// the time up. EXACT_GAMES=1296 plays them all, which takes about half an hour.
import { register } from "node:module";
import { figuresOf } from "../src/game/ranking/figures.ts";
import { allCodes } from "../src/game/rules/codes.ts";
import { NAMED_GAMES } from "../src/game/rules/variants.ts";
import { scoreExactly } from "../src/referee/function/exact.ts";
import type { FunctionBot, Language } from "../src/referee/function/function-bot.ts";
import { playSecrets } from "../src/referee/function/games.ts";
import { RunningBot } from "../src/referee/function/running-bot.ts";
import { shellLaunch } from "../src/runner/programs/shell-launch.ts";
import { printTable, spread } from "./figures.ts";

// The harnesses are imported as text, which the bundler does and tsx does not.
const TEXT_LOADER = `import { readFileSync } from "node:fs";
export const load = (url, context, next) => context.importAttributes.type === "text"
  ? { format: "json", source: JSON.stringify(readFileSync(new URL(url), "utf8")), shortCircuit: true }
  : next(url, context);`;
register(`data:text/javascript,${encodeURIComponent(TEXT_LOADER)}`);
const { startInterpreter } = await import("../src/runner/functions/interpreter.ts");

const RUNS = 7;
const CALLS = 2000;
const KNUTH_TOTAL = 5801;

const KNUTH = `from collections import Counter
from itertools import product

CODES = ["".join(code) for code in product("123456", repeat=4)]

def score(a, b):
    right = sum(x == y for x, y in zip(a, b))
    return right, sum(min(a.count(d), b.count(d)) for d in set(a)) - right

def choose(history):
    if not history:
        return "1122"
    left = [c for c in CODES if all(score(c, g) == (r, w) for g, r, w in history)]
    def merit(guess):
        return max(Counter(score(c, guess) for c in left).values()), guess not in left, guess
    return min(CODES, key=merit)`;

/** Most calls of a walk have one code left, so this line decides how much the walk saves. */
const KNUTH_STOPPING = KNUTH.replace("    def merit", "    if len(left) == 1: return left[0]\n$&");

const THOUGHTLESS: Record<Language, string> = {
  python: 'def choose(history): return "1122"',
  javascript: 'const choose = (history) => "1122"',
};

function botOf(language: Language, source: string): FunctionBot {
  const launch = {
    ...shellLaunch(""),
    argv: [language === "python" ? "python3" : process.execPath],
  };
  const start = () => startInterpreter(launch, language);
  return {
    language,
    source,
    fileName: "bot",
    variant: NAMED_GAMES.classic,
    timeoutSeconds: 20,
    start,
  };
}

export async function benchExact(): Promise<void> {
  const overheads: unknown[][] = [];
  for (const language of ["python", "javascript"] as const) {
    overheads.push([language, spread(await msPerCall(botOf(language, THOUGHTLESS[language])), 3)]);
  }
  printTable("A call of a function that never thinks", ["language", "ms"], overheads);

  await compare("which stops searching when one code is left", botOf("python", KNUTH_STOPPING));
  await compare("which always searches", botOf("python", KNUTH));
}

async function compare(kind: string, bot: FunctionBot): Promise<void> {
  const [exact, exactSeconds] = await timed(() => scoreExactly(bot));
  if (exact.kind !== "exact") throw new Error(`Knuth's bot is ${exact.kind}`);
  const total = Math.round(figuresOf(exact.tally).mean * exact.tally.games);
  if (total !== KNUTH_TOTAL) throw new Error(`Knuth's total came out as ${total}`);

  const every = allCodes(bot.variant);
  const count = Number(process.env.EXACT_GAMES ?? 100);
  // 625 and 1,296 share no factor, so this stride reaches every secret, and scatters the first few.
  const secrets = Array.from(
    { length: count },
    (_, index) => every[(index * 625) % every.length] ?? "",
  );
  const [games, seconds] = await timed(() => playSecrets(bot, secrets));
  const guesses = games.reduce((sum, { moves }) => sum + moves.length, 0);
  const forAll = (seconds * every.length) / count;
  printTable(
    `Knuth's algorithm in Python, ${kind}`,
    ["scored", "guesses", "calls", "seconds for every secret", "times as long"],
    [
      ["exactly", total, exact.calls, exactSeconds.toFixed(1), 1],
      [
        `by ${count} games`,
        guesses,
        guesses,
        forAll.toFixed(0),
        (forAll / exactSeconds).toFixed(1),
      ],
    ],
  );
}

async function msPerCall(bot: FunctionBot): Promise<number[]> {
  const running = new RunningBot(bot);
  const history = ["1234", "3456", "5612"].map((guess) => ({ guess, right: 1, wrong: 1 }));
  await running.load(0);
  const times: number[] = [];
  while (times.length < RUNS) {
    const [, seconds] = await timed(async () => {
      for (let call = 0; call < CALLS; call++) await running.ask(0, history);
    });
    times.push((1000 * seconds) / CALLS);
  }
  running.close();
  return times;
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, seconds: number]> {
  const startedAt = performance.now();
  return [await work(), (performance.now() - startedAt) / 1000];
}
