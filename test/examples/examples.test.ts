import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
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

const server = serverForThisFile(["--var", "DEFAULT_VARIANT:4x8"]);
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
      if (/matches\/\w+$/.test(url)) return reply;
      const isGuess = /\/play\/|\/turns/.test(url);
      return (isGuess ? guesses : starts).push(url) === 1 ? undefined : reply;
    });
    const { status, stdout } = await run(file, [...args, name, "1"], { env: { MASTERMIND_URL } });
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^Playing \w+ (\w{8}) of 4x8, on the ladder\n.*\/games\/\1/s),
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

test.each(STARTERS)("the %s bot enters a final as it is, in its game", async (kind, file, args) => {
  const name = `${kind}Finalist`;
  const MASTERMIND_KEY = await enterEvent(server, name, { variant: "colors", games: 1 });
  const env = { MASTERMIND_URL: server.url, MASTERMIND_KEY };
  expect(await run(file, [...args, name], { env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`of colors, in the event ${name.toLowerCase()}`),
  });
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
    const { stdout } = await mastermind("bot --offline --variant 4x7-distinct --games 2 --exec", {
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

test("the console bot plays colors too", async () => {
  const { stdout } = await mastermind("bot examples/console_bot.py --variant colors --games 6");
  expect(stdout).toMatch(/6 games, [3-6] won/);
});

describe.each(["py", "js"])("the function starter my_bot.%s", (extension) => {
  const bot = `bot examples/my_bot.${extension}`;

  test("gets the total of the lowest code that fits", async () => {
    expect((await mastermind(bot)).stdout).toContain("7,471 guesses over all 1,296 secrets");
  });

  test.each([
    ["colors", "VMOG"],
    ["digits", "907718"],
  ])("wins in %s", async (variant, secret) => {
    const { stdout } = await mastermind(`${bot} --variant ${variant} --secret ${secret}`);
    expect(stdout).toContain("The bot won");
  });

  test("plays an event in its own rules", async () => {
    const name = `Function${extension}`;
    const key = await enterEvent(server, name, { variant: "4x10-distinct", games: 12 });
    const flags = `--url ${server.url} --event ${name} --name ${name} --key ${key}`;
    expect((await mastermind(`${bot} ${flags}`)).stdout).toContain("12 games, 12 won");
    await expect.poll(() => progressIn(server, name)).toMatchObject({ started: 12, ended: 12 });
  });
});
