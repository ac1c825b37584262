import { expect, test } from "vitest";
import { getJson, mastermind, proxyTo, run, serverForThisFile } from "../support/command.ts";

const server = serverForThisFile();
const ladder = async (name) => (await getJson(server, `/players/${name}`)).totals[0];

const STARTERS = [
  ["Python", "python3", ["examples/bot.py"]],
  ["TypeScript", "npx", ["tsx", "examples/bot.ts"]],
  ["Match", "python3", ["examples/match_bot.py"]],
];

test.each(STARTERS)(
  "the %s bot wins, and a lost reply costs it no guess",
  async (name, file, args) => {
    const guesses = [];
    const MASTERMIND_URL = await proxyTo(server, async ({ url, headers }, forward) => {
      expect(headers["user-agent"]).toBe("mastermind-starter-bot");
      const reply = await forward();
      const isGuess = /\/play\/|\/turns/.test(url);
      return isGuess && guesses.push(url) === 1 ? undefined : reply;
    });
    const { status, stdout } = await run(file, [...args, name, "1"], { env: { MASTERMIND_URL } });
    expect([status, stdout]).toEqual([0, expect.stringContaining("/games/")]);
    await expect.poll(() => ladder(name)).toMatchObject({ wins: 1, mean: guesses.length - 1 });
  },
);

test.each(STARTERS)("the %s bot prints the server's error", async (_name, file, args) => {
  const { status, stderr } = await run(file, [...args, "my bot"], {
    env: { MASTERMIND_URL: server.url },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("a name cannot hold a space")]);
});

test("the console bot is entered with --exec", async () => {
  await mastermind(`bot --games 30 --name Console --url ${server.url} --exec`, {
    args: ["python3 examples/console_bot.py"],
  });
  await expect.poll(() => ladder("Console")).toMatchObject({ games: 30, wins: 30 });
});
