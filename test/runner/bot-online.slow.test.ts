import { expect, test } from "vitest";
import { getJson, mastermind, proxyTo, serverForThisFile } from "../support/command.ts";
import { crashOnce, enterEvent, progressIn } from "../support/entries.ts";

const server = serverForThisFile();

test("play --url plays on the server", async () => {
  const { stdout } = await mastermind(`play --url ${server.url} --name Person --secret RBGO`, {
    input: "VOGY\nRBGO\n",
  });
  expect(stdout).toContain("_WR_\nGuess 2: RBGO\nYou win!");
  await expect
    .poll(async () => (await getJson(server, "/players/Person/matches")).matches)
    .toMatchObject([{ variant: "colors", practice: true, status: "finished", mean: 2 }]);
});

test("a bot honours Retry-After, lost replies spend nothing, and its skill is the server's", async () => {
  const key = await enterEvent(server, "flaky", { games: 20 });
  const posts = [];
  const url = await proxyTo(server, async ({ method }, forward) => {
    if (method === "GET") return forward();
    posts.push(Date.now());
    const busy = { error: { code: "rate_limited", message: "wait" } };
    if (posts.length === 1)
      return Response.json(busy, { status: 429, headers: { "Retry-After": "2" } });
    const reply = await forward();
    return posts.length % 2 === 0 ? undefined : reply;
  });
  const { stdout } = await mastermind(`bot --name flaky --event flaky --key ${key} --url ${url}`);
  expect(posts[1] - posts[0]).toBeGreaterThanOrEqual(1990);
  expect(stdout).toContain("20 games, 20 won");
  await expect.poll(() => progressIn(server, "flaky")).toMatchObject({ started: 20, ended: 20 });
  const [{ skill }] = (await getJson(server, "/leaderboard?event=flaky")).standings;
  expect(stdout).toContain(`Skill ${skill.toFixed(3)},`);
});

test("under an entrant's key, a ladder run names the open event first, and spends none of it", async () => {
  const key = await enterEvent(server, "waiting", { games: 3, takesPlainStarts: true });
  const flags = `--name waiting --variant classic --games 1 --key ${key} --url ${server.url}`;
  const { stderr } = await mastermind(`bot ${flags}`);
  expect(stderr).toMatch(/waiting is open.*3 games left.*--event waiting\nPlaying 1 classic game/);
  expect(await progressIn(server, "waiting")).toMatchObject({ started: 0 });
});

test("a crash as a match starts spends no game", async () => {
  const key = await enterEvent(server, "early", { games: 3 });
  const again = await crashOnce(server, `--name early --event early --key ${key}`, "/matches", 1);
  expect(await progressIn(server, "early")).toMatchObject({ started: 3, ended: 0 });
  expect((await again()).stdout).toContain("3 games, 3 won");
});

test("a run that crashed between matches keeps the games that it had finished", async () => {
  const key = await enterEvent(server, "late", { games: 6 });
  const flags = `--name late --event late --key ${key} --match-size 3`;
  const { stdout, stderr } = await (await crashOnce(server, flags, "/matches", 2))();
  expect(stderr).toContain("Resuming an earlier run, which had finished 3 games");
  expect(stdout).toMatch(/Skill \d.*6 games, 6 won/s);
  await expect.poll(() => progressIn(server, "late")).toMatchObject({ started: 6, ended: 6 });
});
