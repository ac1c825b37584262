import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { InterpreterStopped } from "../../src/referee/function/function-bot.ts";
import { startInterpreter } from "../../src/runner/functions/interpreter.ts";
import { shellLaunch } from "../../src/runner/programs/shell-launch.ts";
import { mastermind, scratch, scratchFile, serverForThisFile } from "../support/command.ts";
import { crashOnce, enterEvent, progressIn } from "../support/entries.ts";

const server = serverForThisFile();

const TOOLS = `from itertools import product
def score(a, b):
    right = sum(x == y for x, y in zip(a, b))
    return right, sum(min(a.count(d), b.count(d)) for d in set(a)) - right
def lowest(history, symbols="1234", length=3):
    codes = map("".join, product(symbols, repeat=length))
    return next(c for c in codes if all(score(c, g) == (r, w) for g, r, w in history))
`;
const LOWEST = `${TOOLS}def choose(history):\n    return lowest(history)\n`;
const EXACT = "250 guesses over all 64 secrets";

const bot = (name, content, flags = "") =>
  mastermind(`bot --variant 3x4${flags} --offline`, { args: [scratchFile(name, content)] });

test.each([
  ["a file.py", LOWEST],
  ["windows.PY", Buffer.from(`\uFEFF${LOWEST.replaceAll("\n", "\r\n")}`, "utf16le")],
  [
    "loud.py",
    `import os, sys\nos.write(1, b"1234\\n")\nprint("é✨", file=sys.__stdout__)\n${LOWEST}`,
  ],
  ["self-test.py", `${LOWEST}if __name__ == "__main__":\n    while True: pass`],
  ["asks.py", `${LOWEST}if __name__ == "__main__":\n    print(len(input("Your secret? ")))`],
  [
    "cells.ipynb",
    JSON.stringify({
      cells: ["%pip install x", LOWEST].map((source) => ({ cell_type: "code", source })),
    }),
  ],
])("%s is scored exactly", async (name, content) => {
  expect(await bot(name, content)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(EXACT),
  });
});

test("a bot imports the files beside it, and none of them stands in for the harness's own", async () => {
  const folder = mkdtempSync(join(scratch, "bot-"));
  writeFileSync(join(folder, "tools.py"), TOOLS);
  writeFileSync(join(folder, "json.py"), "raise SystemExit");
  writeFileSync(join(folder, "bot.py"), "from tools import lowest as choose");
  expect((await mastermind(`bot ${join(folder, "bot.py")} --variant 3x4`)).stdout).toContain(EXACT);
});

test("a file that also plays on the console is entered as that program", async () => {
  const main = `if __name__ == "__main__":
    moves = []
    while True: moves.append((choose(moves), *map(int, input(choose(moves) + "? ").split())))`;
  const { stdout, stderr } = await bot("both.py", LOWEST + main, " --games 3");
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("3 games, 3 won"),
    expect.stringContaining("in this dialect"),
  ]);
});

test("a random bot gets games and is told why, and --games asks for them", async () => {
  const source = `import random\n${TOOLS}def choose(history):\n    return lowest(history, random.sample("1234", 4))`;
  const { stdout, stderr } = await bot("random_bot.py", source);
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/interval.*100 games, 100 won/s),
    expect.stringContaining("random numbers"),
  ]);
  expect((await bot("steady.py", LOWEST, " --games 7")).stdout).toMatch(
    /interval.*7 games, 7 won/s,
  );
});

test("a bug is shown with its secrets, its line and a command that plays it again", async () => {
  const source = `${TOOLS}def choose(history):\n    print("thinking")\n    return lowest(history) if lowest(history) != "444" else 1 / 0`;
  const { stdout, stderr } = await bot("buggy.py", source);
  expect(stdout).toContain("64 games, 63 won");
  expect(stderr).toMatch(
    /1 secret: 444\n.*ZeroDivisionError.*buggy.py, line 10.*choose\(\[\("111"/s,
  );
  expect(readFileSync(/exchange: (.*)/.exec(stderr)[1], "utf8")).toContain("thinking");
  const again = await mastermind(/again: .*? (bot .*)/.exec(stderr)[1]);
  expect(again.stdout).toMatch(/^ {2}\| thinking\n1\. 111 {2}0 0\n.*ZeroDivisionError/s);
});

test.each([
  ["syntax.py", "def choose(history)\n    return '111'", "syntax.py, line 1"],
  ["syntax.js", "function choose(history) {\n  return 111 111;\n}", "syntax.js, line 2"],
  ["bot.rb", "", "--exec"],
])("%s is refused with its cause", async (name, source, cause) => {
  expect(await bot(name, source)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test("a bot that returns another game's codes is told which", async () => {
  const source = `${TOOLS}def choose(history):\n    return lowest(history, "12345678", 4)`;
  const { stdout, stderr } = await bot("wide.py", source);
  expect(stderr).toContain("--variant 4x8 ");
  expect(stdout).not.toContain("house bot");
});

test.each([
  ["python", "python3", "while True: pass", "timeout"],
  ["python", "python3", "import os; os._exit(0)", "crash"],
  ["javascript", "node", "for (;;);", "timeout"],
  ["javascript", "node", "globalThis.process.stdout.write('x'.repeat(1e6))", "crash"],
])("in %s (%s), %j stops the interpreter", async (language, name, source, reason) => {
  const interpreter = await startInterpreter({ ...shellLaunch(""), argv: [name] }, language);
  const load = JSON.stringify({ do: "load", copy: 0, source, fileName: "bot", reverseSets: false });
  await expect(interpreter.exchange(load, 1)).rejects.toEqual(new InterpreterStopped(reason));
  await expect(interpreter.exchange(load, 1)).rejects.toBeInstanceOf(InterpreterStopped);
});

test("an interpreter that cannot start is not blamed on the bot", async () => {
  const launch = { ...shellLaunch(""), argv: ["sh", "-c", "echo no room >&2; exit 1"] };
  await expect(startInterpreter(launch, "python")).rejects.toThrow("no room");
});

test("on a server, a bot that cannot win spends nothing, and a crashed run costs no guess", async () => {
  const key = await enterEvent(server, "careful", { variant: "3x4", games: 4 });
  const flags = `--name careful --event careful --key ${key}`;
  const broken = scratchFile("broken.py", "def choose(history): pass");
  const { status, stderr } = await mastermind(`bot ${broken} --url ${server.url} ${flags}`);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/returned None.*nothing was played/s),
  ]);
  expect(await progressIn(server, "careful")).toMatchObject({ started: 0 });

  const again = await crashOnce(server, flags, "/turns", 1, [scratchFile("sound.py", LOWEST)]);
  expect((await again()).stdout).toContain("4 games, 4 won");
  await expect.poll(() => progressIn(server, "careful")).toMatchObject({ started: 4, ended: 4 });
});
