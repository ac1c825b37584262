import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mastermind, run } from "../support/command.ts";
import { consoleBot } from "../support/programs.ts";

const exec = (command, flags, options) =>
  mastermind(`bot --variant classic ${flags} --exec`, { args: [command], ...options });

test("offline, the seed that a run prints repeats it, with no escape codes in a pipe", async () => {
  const play = (flags = "") =>
    mastermind(`bot --strategy random --variant classic --games 1200${flags}`);
  const first = await play();
  const [again, other] = await Promise.all([play(/ --seed \S{32,}/.exec(first.stderr)[0]), play()]);
  expect(first.stdout).toMatch(/a sample of 40 of its 1,200 games/);
  expect(first.stdout).toMatch(/Skill 4\.\d{3}, 95% interval 4\.\d{3} to 4\.\d{3}/);
  expect(first.stdout).toMatch(
    /1,200 games, 1,200 won\nMean 4\.\d{3}, 95% interval 4\.\d{3} to 4\.\d{3}\n$/,
  );
  expect(again.stdout).toBe(first.stdout);
  expect(other.stdout).not.toBe(first.stdout);
  expect(first.stdout + first.stderr).not.toContain("\x1b");
});

test("a failure has its cause, its exchange, and a command that plays it again", async () => {
  const flags = "--games 6 --seed 3 --feedback spaced";
  const { status, stdout, stderr } = await exec(consoleBot("mute on 6"), flags);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/6 games, [1-5] won/)]);
  expect(stderr).toMatch(
    /Lost on the secret \d+\. The program exited with status 0 after \d guess/,
  );
  expect(readFileSync(/exchange: (.*)/.exec(stderr)[1], "utf8")).toContain("I give up");

  const [, secret, line] = /the secret (\d+)\..*\n +Play it again: .*? (bot .*)/.exec(stderr);
  expect(line).toContain(secret);
  const again = await run("sh", ["-c", `node bin/mastermind.js ${line}`]);
  expect(again.stdout).toMatch(/^< My guess is 3111\n.*The program exited.*I give up/s);
});

test("a program that fails its trial plays nothing, and sees no token or key", async () => {
  const env = { MASTERMIND_ADMIN_TOKEN: "for-the-organizer", MASTERMIND_KEY: "mine", MINE: "kept" };
  const command = 'echo "[$MASTERMIND_ADMIN_TOKEN$MASTERMIND_KEY$MINE]"';
  expect(await exec(command, "--games 5", { env })).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^< \[kept\]$.*nothing was played/ms),
  });
});
