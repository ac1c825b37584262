import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  getJson,
  mastermind,
  proxyTo,
  run,
  scratch,
  scratchFile,
  serverForThisFile,
} from "../support/command.ts";
import { enterEvent, progressIn } from "../support/entries.ts";
import { ADMIN_TOKEN } from "../support/local-server.ts";

const server = serverForThisFile();
const ladder = async (name) => (await getJson(server, `/players/${name}`)).totals[0];

const STARTERS = [
  ["Python", "python3", ["examples/bot.py"]],
  ["TypeScript", "npx", ["tsx", "examples/bot.ts"]],
  ["Match", "python3", ["examples/match_bot.py"]],
];

test.each(STARTERS)(
  "the %s bot wins, and a lost reply costs it no game or guess",
  async (name, file, args) => {
    const [starts, guesses] = [[], []];
    const MASTERMIND_URL = await proxyTo(server, async ({ url, headers }, forward) => {
      expect(headers["user-agent"]).toBe("mastermind-starter-bot");
      const reply = await forward();
      const isGuess = /\/play\/|\/turns/.test(url);
      return (isGuess ? guesses : starts).push(url) === 1 ? undefined : reply;
    });
    const { status, stdout } = await run(file, [...args, name, "1"], { env: { MASTERMIND_URL } });
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^Playing \w+ (\w{8})\n.*\/games\/\1/s),
    ]);
    await expect.poll(() => ladder(name)).toMatchObject({ wins: 1, mean: guesses.length - 1 });
    const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
    const listed = await fetch(`${server.url}/api/v1/players/${name}/matches`, { headers });
    expect([starts.length, (await listed.json()).matches.length]).toEqual([2, 1]);
  },
);

test.each(STARTERS)("the %s bot prints the server's error", async (_name, file, args) => {
  const { status, stderr } = await run(file, [...args, "my bot"], {
    env: { MASTERMIND_URL: server.url },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("a name cannot hold a space")]);
});

test.each(STARTERS.slice(0, 2))("the %s bot enters a final as it is", async (kind, file, args) => {
  const name = `${kind}Finalist`;
  const key = await enterEvent(server, name, {
    variant: "digits",
    games: 1,
    takesPlainStarts: true,
  });
  await run(file, [...args, name], { env: { MASTERMIND_URL: server.url, MASTERMIND_KEY: key } });
  await expect.poll(() => progressIn(server, name)).toMatchObject({ started: 1, ended: 1 });
});

test.each(STARTERS)(
  "the %s bot plays under --exec, and offline means offline",
  async (_name, file, args) => {
    const requests = [];
    const MASTERMIND_URL = await proxyTo(
      server,
      ({ url }, forward) => requests.push(url) && forward(),
    );
    const { stdout } = await mastermind("bot --offline --games 2 --exec", {
      args: [[file, ...args].join(" ")],
      env: { MASTERMIND_URL },
    });
    expect([stdout, requests]).toEqual([expect.stringContaining("2 games, 2 won"), []]);
  },
);

test("a copy of the console bot stands alone, and is entered with --exec", async () => {
  scratchFile("mybot.py", readFileSync("examples/console_bot.py"));
  await mastermind(`bot --games 10 --name Console --url ${server.url} --exec`, {
    args: ["python3 mybot.py"],
    cwd: scratch,
  });
  await expect.poll(() => ladder("Console")).toMatchObject({ games: 10, wins: 10 });
});
