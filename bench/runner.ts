// What the runner adds to a guess, at most: the whole time of a program that never thinks.
import { writeFileSync } from "node:fs";
import { feedbackFor, type Move } from "../src/game/rules/feedback.ts";
import { NAMED_GAMES } from "../src/game/rules/variants.ts";
import { ConsolePlayer } from "../src/runner/console/console-player.ts";
import { temporaryPath } from "../src/runner/programs/cleanup.ts";
import { learn } from "../src/runner/programs/learn.ts";
import { DEFAULT_TIMEOUT_SECONDS, type Program } from "../src/runner/programs/program.ts";
import { shellLaunch } from "../src/runner/programs/shell-launch.ts";
import { printTable, spread } from "./figures.ts";

const variant = NAMED_GAMES.digits;
const SECRET = "987654";
const RUNS = 7;

/** It tries each digit in each place, so that a game is long and no guess takes any thought. */
const solver = (show: string, hear: string): string => `
const lines = require("node:readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const ask = async (prompt) => (process.stdout.write(prompt), (await lines.next()).value);
const number = async (prompt) => Number(/^\\d$/.exec(await ask(prompt))[0]);
const COLORS = "red green blue yellow orange purple pink white black brown".split(" ");
let turn = 0;
async function right(code) {
  turn++;
  console.log(${show});
  const count = ${hear};
  return count === 6 ? process.exit() : count;
}
(async () => {
  const code = [0, 0, 0, 0, 0, 0];
  let best = await right(code);
  for (let place = 0; place < 6; place++) {
    for (code[place] = 1; ; code[place]++) {
      const count = await right(code);
      if (count < best) code[place] = 0;
      if (count !== best) { best = Math.max(best, count); break; }
    }
  }
})();`;

const SPACED = 'Number(/^(\\d) \\d$/.exec(await ask("? "))[1])';
const DIALECTS: Record<string, [show: string, hear: string]> = {
  plain: ['code.join("")', SPACED],
  "a count before the guess": [
    '"Turn " + turn + " (" + (999999 - turn) + " left): " + code.join(" ")',
    SPACED,
  ],
  "colour words, peg letters": [
    '"Guess: " + code.map((n) => COLORS[n]).join(", ")',
    '/^(B*)W*$/.exec(await ask("Pegs: "))[1].length',
  ],
  "y/n, then two lines": [
    '"Guess: " + code.join("")',
    '(await ask("Won? (y/n) ")) === "y" ? 6 : [await number("Right: "), await number("Near: ")][0]',
  ],
};

export async function benchRunner(): Promise<void> {
  const rows: unknown[][] = [];
  for (const [name, [show, hear]] of Object.entries(DIALECTS)) {
    const path = temporaryPath(`solver${rows.length}.cjs`);
    writeFileSync(path, solver(show, hear));
    const learned = await learn(shellLaunch(`node ${path}`), variant, {
      timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    });
    if (!learned.program) throw new Error(`${name}: ${learned.reason}`);
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await msPerGuess(learned.program));
    rows.push([name, spread(times, 2)]);
  }
  printTable(
    "A guess under the runner, with the program's own time in it",
    ["dialect", "ms"],
    rows,
  );
}

/** Over one game, from its first guess on, which leaves out the program's start. */
async function msPerGuess(program: Program): Promise<number> {
  const player = new ConsolePlayer(program);
  const moves: Move[] = [];
  let guess = await player.guess(moves);
  const startedAt = performance.now();
  while (guess !== SECRET) {
    moves.push({ guess, ...feedbackFor(variant, SECRET, guess) });
    guess = await player.guess(moves);
  }
  const ms = (performance.now() - startedAt) / moves.length;
  await player.leave(moves);
  return ms;
}
