import { join } from "node:path";
import { expect, test } from "vitest";
import { findGuess } from "../../src/programs/find-guess.ts";
import { VARIANTS } from "../../src/rules/variants.ts";
import { mastermind, scratch } from "../support/command.ts";

const exec = (command, flags) =>
  mastermind(`bot --variant classic ${flags} --exec`, { args: [command] });
const CONSOLE_BOT = "node test/support/console-bot.mjs";

test("offline, the same seed gives the same games, with no escape codes in a pipe", async () => {
  const play = (seed) =>
    mastermind(`bot --strategy random --variant classic --games 1200 --seed ${seed}`);
  const [first, again, other] = await Promise.all([play(1), play(1), play(2)]);
  expect(first.stdout).toMatch(
    /1,200 games, 1,200 won\nMean 4\.\d{3}, 95% interval 4\.\d{3} to 4\.\d{3}\n$/,
  );
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
  expect(first.stdout + first.stderr).not.toContain("\x1b");
});

test.each(["spaced", "lines", "joined"])(
  "a console bot that reads feedback as %s plays unmodified",
  async (style) => {
    const { stdout, stderr } = await exec(`${CONSOLE_BOT} ${style}`, "--games 3 --timeout 3");
    expect(stderr).toMatch(new RegExp(`trial game was won .* --feedback ${style}`));
    expect(stdout).toContain("3 games, 3 won");
  },
);

test("a program that dies, hangs or prints no code resigns that game alone, by cause", async () => {
  const { status, stdout, stderr } = await exec(
    `${CONSOLE_BOT} spaced ${join(scratch, "launches")}`,
    "--games 5 --match-size 1 --timeout 3",
  );
  expect(stderr).toContain("a bug in the bot");
  expect(stderr).toContain("Game 1 is resigned: the program exited with status 1");
  expect(stderr).toContain("Game 2 is resigned: the program timed out after 3 s");
  expect(stderr).toMatch(/Game 3 is resigned: .* printed no code .*"I give up"/);
  expect([status, stdout]).toEqual([0, expect.stringContaining("5 games, 2 won")]);
});

test("a program that fails its trial plays nothing", async () => {
  expect(await exec("no-such-program", "--games 5")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("nothing was played"),
  });
});

test.each([
  ["123456\n", "123456"],
  ["My guess is 012345. How many are right? ", "012345"],
  ["Guess 1: 123456 (151200 left)\n", "123456"],
  ["151200 codes left, trying 123456\n", "123456"],
  ["I guess 123456\nRemaining: 151200\n", "123456"],
  ["My guess is [1, 2, 3, 4, 5, 6]\n", "123456"],
  ["Guess 2: 1 2 3 4 5 6\n", "123456"],
  ["Took 0.654321 s; 1000000 codes\n", undefined],
  ["Your feedback for my guess 111111: ", undefined],
  ["Guess 111111 got 2 1, so now 222222\n", "222222"],
  ["My guess is 111111\n", "111111"],
])("after guessing 111111, the output %j holds the guess %s", (output, code) => {
  const previous = findGuess(VARIANTS.digits, "My guess is 111111\n");
  expect(findGuess(VARIANTS.digits, output, previous)?.code).toBe(code);
});
