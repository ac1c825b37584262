import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { textFrom } from "../../src/referee/played-game.ts";
import { plainDialect } from "../../src/runner/programs/learn.ts";
import { playGames } from "../../src/runner/programs/play-games.ts";
import { shellLaunch } from "../../src/runner/programs/shell-launch.ts";
import { consoleBot, expectPlainPlay, learnAndPlay, learnCommand } from "../support/programs.ts";

// test/runner/dialects.slow.test.ts has many more.
test.each(["example then enter", "names it and exits", "from zero", "swapped"])(
  "the habit %j changes no guess",
  expectPlainPlay,
);

test("a program for fewer secrets keeps the games that it can win", async () => {
  const { games, notes } = await learnAndPlay(consoleBot("no repeats"), ["6152", "1122"]);
  expect(games.map(({ fault }) => fault?.cause)).toEqual([undefined, "contradiction"]);
  expect(notes.at(-1)).toContain("4x6-distinct");
});

test("a program that is not there is refused with the shell's words", async () => {
  expect((await learnCommand("no-such-program")).reason).toMatch(/status 127.*not found/);
});

async function playPlainly(habit, secret, timeoutSeconds = 10) {
  const variant = NAMED_GAMES.classic;
  const launch = shellLaunch(consoleBot(habit));
  const program = { launch, variant, timeoutSeconds, dialect: plainDialect(variant) };
  return (await playGames(program, [secret]))[0];
}

test.each([
  ["crashes on 6", "crash", /^exited with status 1 after \d guesses.*TypeError/, 10],
  ["hangs on 6", "timeout", /^timed out after 1 s, after \d guess/, 1],
  ["mute on 6", "no_code", /after \d guess.*printed no code.*I give up/, 10],
  ["deaf", "out_of_guesses", /^used all 10 guesses/, 10],
])("a program that %s fails by its true cause", async (habit, cause, detail, seconds) => {
  const game = await playPlainly(habit, "6666", seconds);
  expect(game.fault).toEqual({ cause, detail: expect.stringMatching(detail) });
  expect(textFrom(game.exchange, "program")).toContain(game.moves[0].guess);
});

test("a program is told of its win, and a flood on stderr is cut short", async () => {
  const { fault, exchange } = await playPlainly("floods stderr", "1234");
  expect(fault).toBeUndefined();
  expect(textFrom(exchange, "stderr")).toMatch(/I won\n$/);
  expect(textFrom(exchange, "stderr").length).toBeLessThan(40_000);
});

test.runIf(process.platform === "linux")(
  "a child that holds the output open neither delays the verdict nor survives it",
  async () => {
    const { fault, exchange } = await playPlainly("leaves a child", "6666");
    expect(fault.cause).toBe("crash");
    const [, pid] = /child (\d+)/.exec(textFrom(exchange, "program"));
    const isAlive = () => {
      try {
        return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
      } catch {
        return false;
      }
    };
    await expect.poll(isAlive).toBe(false);
  },
);
