// Function bots in the plainest interpreters there could be: a line in, and a line out.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { rulesOf } from "../../src/game/rules/variants.ts";
import { InterpreterStopped } from "../../src/referee/function/function-bot.ts";
import { HARNESSES } from "../../src/referee/function/harnesses.ts";

const COMMANDS = {
  python: ["python3", "-uc", `${HARNESSES.python}\nfor line in sys.stdin: print(handle(line))`],
  javascript: [
    process.execPath,
    "-e",
    `${HARNESSES.javascript}
    require("readline").createInterface(process.stdin).on("line", (line) => console.log(handle(line)))`,
  ],
};

function start(language) {
  const [program, ...args] = COMMANDS[language];
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  // A write to an interpreter that a test has killed is reported as its ending.
  child.stdin.on("error", () => undefined);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exchange = async (request, seconds) => {
    let reason = "crash";
    const timer = setTimeout(() => {
      reason = "timeout";
      child.kill("SIGKILL");
    }, seconds * 1000);
    child.stdin.write(`${request}\n`);
    const { value } = await lines.next();
    clearTimeout(timer);
    if (value === undefined) throw new InterpreterStopped(reason);
    return value;
  };
  return once(child, "spawn").then(() => ({ exchange, stop: () => child.kill("SIGKILL") }));
}

const botIn =
  (language, fileName) =>
  (source, variant = "3x4", options = {}) => ({
    language,
    source,
    fileName,
    variant: rulesOf(variant),
    timeoutSeconds: 20,
    start: () => start(language),
    ...options,
  });

export const python = botIn("python", "bot.py");
export const javascript = botIn("javascript", "bot.js");

/** Defines `fitting(history)`, the codes of 3x4 that are still possible. */
export const PYTHON_TOOLS = `from itertools import product
CODES = ["".join(code) for code in product("1234", repeat=3)]
def score(a, b):
    right = sum(x == y for x, y in zip(a, b))
    return right, sum(min(a.count(d), b.count(d)) for d in set(a)) - right
def fitting(history, codes=CODES):
    return [c for c in codes if all(score(c, g) == (r, w) for g, r, w in history)]
`;

/** Defines `fitting(history, rules)`, for any rules. */
export const JAVASCRIPT_TOOLS = `const known = new Map();
function every({ length, symbols, repeats }) {
  let codes = [""];
  for (let n = 0; n < length; n++) {
    codes = codes.flatMap((code) => [...symbols].filter((s) => repeats || !code.includes(s)).map((s) => code + s));
  }
  return codes;
}
function fits(code, [guess, right, wrong]) {
  const left = [...code];
  const shared = [...guess].filter((s) => left.includes(s) && left.splice(left.indexOf(s), 1)).length;
  return shared === right + wrong && [...guess].filter((s, at) => s === code[at]).length === right;
}
function fitting(history, rules = { length: 3, symbols: "1234", repeats: true }) {
  const key = history.join();
  if (!known.has(key)) {
    known.set(key, key ? fitting(history.slice(0, -1), rules).filter((code) => fits(code, history.at(-1))) : every(rules));
  }
  return known.get(key);
}
`;
