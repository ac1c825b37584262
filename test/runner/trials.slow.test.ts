import { expect, test } from "vitest";
import { TrialBudget } from "../../src/runner/programs/trial-budget.ts";
import { scratchFile } from "../support/command.ts";
import { consoleBot, learnCommand } from "../support/programs.ts";

/** As if an earlier file had used all of the entry's time. Gives what was tried, too. */
async function learnLate(command, timeoutSeconds = 10) {
  const tried = [];
  const budget = { isSpent: true, spendOn: (trials) => trials() };
  const onTrial = (what) => tried.push(what);
  const given = { protocol: "console" };
  return { ...(await learnCommand(command, { budget, onTrial, timeoutSeconds, given })), tried };
}

test.each([
  "peg letters",
  "interview",
  "foreign questions",
  "all in Spanish",
  "from zero",
  "no repeats",
])("with no time left, the habit %j is still understood", async (habit) => {
  const { reason, tried } = await learnLate(consoleBot(habit));
  expect(reason).toBeUndefined();
  expect(tried[0]).toBe("trial game 1 (feedback: spaced)");
});

test.each(["unheard of", "stops when sure"])(
  "with no time left, the habit %j is refused in a few trials",
  async (habit) => {
    const { program, tried } = await learnLate(consoleBot(habit));
    expect(program).toBeUndefined();
    expect(tried.length).toBeLessThan(30);
  },
);

test.each([
  ["ends", "echo Guess: 1122; echo Guess: 1234; echo Solved"],
  ["goes on", "echo Guess: 1122; exec sleep 600"],
])("a script that plays by itself and %s has one trial", async (_how, command) => {
  const { reason, tried } = await learnLate(command, 1);
  expect([reason, tried.length]).toEqual([expect.stringContaining("never reads its input"), 1]);
});

test("a budget is shared by an entry's files, and each gets its least", async () => {
  const budget = new TrialBudget(0.001);
  expect(budget.isSpent).toBe(false);
  await learnCommand("true", { budget });
  expect(budget.isSpent).toBe(true);
  expect(await budget.spendOn(async () => budget.isSpent, 60)).toBe(false);
});

test("a program that never flushes is told to", async () => {
  const source = `out = open(1, "w", buffering=4096)
for code in 1111, 2222, 3333: print(code, file=out); right, wrong = map(int, input().split())`;
  const { reason } = await learnCommand(`python3 ${scratchFile("held.py", source)}`);
  expect(reason).toMatch(/waited for input before its first guess.*flush/);
});

test("Python prints any character, whatever the system's code page", async () => {
  const source = 'for code in 1111, 2222: print("\\N{SPARKLES} Guess:", code); input()';
  const command = `LC_ALL=POSIX PYTHONCOERCECLOCALE=0 python3 ${scratchFile("emoji.py", source)}`;
  process.env.PYTHONUTF8 = "0";
  const { trials } = await learnCommand(command, { given: { feedback: "{right}" } });
  delete process.env.PYTHONUTF8;
  expect(trials[0].moves).toHaveLength(2);
});
