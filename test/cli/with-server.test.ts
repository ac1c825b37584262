import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ADMIN_TOKEN, freePort } from "../../bench/local-server.ts";
import { runWrangler } from "../../src/hosting/wrangler.ts";
import {
  getJson,
  mastermind,
  proxyTo,
  run,
  scratchFile,
  serverForThisFile,
} from "../support/command.ts";

const server = serverForThisFile();

const online = (line, { key = "", url = server.url, args } = {}) =>
  mastermind(line, {
    args,
    env: { MASTERMIND_URL: url, MASTERMIND_KEY: key, MASTERMIND_ADMIN_TOKEN: ADMIN_TOKEN },
  });
const csv = async (line) => parse((await online(line)).stdout, { columns: true });
const CLASSIC = "--strategy knuth --variant classic";

async function sql(command) {
  const flags = ["--local", "--persist-to", server.folder, "--json", "--command", command];
  return JSON.parse((await runWrangler(["d1", "execute", "mastermind", ...flags])).stdout)[0]
    .results;
}

async function enterEvent(name, games) {
  const names = scratchFile(`${name}.txt`, name);
  const [{ key }] = await csv(`admin keys ${names}`);
  await online(
    `admin event create ${name} --variant classic --games ${games} --closes +1h --entrants ${names}`,
  );
  return key;
}

const progress = async (slug) => (await getJson(server, `/events/${slug}`)).progress[0];

test("an organizer runs an event of 1,000 games each, and the API, the CSV and SQL agree", async () => {
  const issued = await online(
    `admin keys ${scratchFile("names.txt", "name\r\nknuth\r\nrandom\r\nentropy\r\n")}`,
  );
  const entrants = scratchFile("keys.csv", issued.stdout);
  const created = await online(
    `admin event create final --variant classic --games 1000 --entrants ${entrants} --closes`,
    {
      args: ["2099-03-01 11:00 Europe/Madrid"],
    },
  );
  expect(created.stdout).toContain("Closes 2099-03-01T10:00:00.000Z");
  for (const { name, key } of parse(issued.stdout, { columns: true })) {
    expect((await online(`bot --strategy ${name} --event final`, { key })).stdout).toContain(
      "1,000 games, 1,000 won",
    );
  }
  await expect.poll(async () => (await progress("final")).ended).toBe(1000);

  const brief = (rows) => rows.map((row) => `${row.rank} ${row.player} ${row.games} ${row.mean}`);
  const fromApi = brief((await getJson(server, "/leaderboard?event=final")).standings);
  expect(fromApi.map((row) => row.split(" ")[2])).toEqual(["1000", "1000", "1000"]);
  expect(brief(await csv("leaderboard --event final --format csv"))).toEqual(fromApi);
  expect(brief(await sql("SELECT * FROM leaderboard WHERE event = 'final'"))).toEqual(fromApi);

  const [id] = (await online("admin matches random")).stdout.match(/^[A-Z0-9]{8}\b/m);
  await online(`admin void ${id} --reason`, { args: ["=cmd(), honest"] });
  const [games, guesses] = [await csv("admin export games"), await csv("admin export guesses")];
  expect([{ games: games.length, guesses: guesses.length }]).toEqual(
    await sql("SELECT count(*) AS games, sum(guess_count) AS guesses FROM games"),
  );
  expect(games.find((game) => game.id === id)).toMatchObject({
    ranked: "0",
    void_reason: "'=cmd(), honest",
  });

  await online("admin hide random");
  expect((await online("leaderboard --event final")).stdout).not.toContain("random");
});

test("a list with a bad name issues no key", async () => {
  const { status, stdout, stderr } = await online(
    `admin keys ${scratchFile("bad.txt", "Fine\nnot fine\n")}`,
  );
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("line 2")]);
  expect((await getJson(server, "/players/Fine")).error.code).toBe("not_found");
});

test("a player claims a name, plays, and restarts", async () => {
  const key = (await online("claim Mine")).stdout.trim();
  const refused = await online(`bot ${CLASSIC} --name mine`, { key: `mm_${"0".repeat(32)}` });
  expect([refused.status, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/error: .*\(wrong_key\)\n$/),
  ]);
  await online(`bot ${CLASSIC} --name Mine`, { key });
  expect((await online("leaderboard --variant classic")).stdout).toMatch(
    /1 +Mine +4\.\d\d .* 100 +100\n/,
  );
  await online("restart Mine", { key });
  expect((await online("leaderboard --variant classic")).stdout).toContain("No ranked games");
});

test("the color game plays on a server", async () => {
  const { stdout } = await mastermind(`play --url ${server.url} --secret RBGO`, {
    input: "VOGY\nRBGO\n",
  });
  expect(stdout).toContain("_WR_\nGuess 2: RBGO\nYou win!");
});

test("a server that is down gets one sentence", async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  expect(await online("bot", { url })).toEqual({
    status: 1,
    stdout: "",
    stderr: `error: no answer from ${url}; check the address, and that the server runs\n`,
  });
});

test("a bot honours Retry-After, and lost replies spend no slot or guess", async () => {
  const key = await enterEvent("flaky", 20);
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
  const { stdout } = await online("bot --strategy knuth --name flaky --event flaky", { key, url });
  expect(posts[1] - posts[0]).toBeGreaterThanOrEqual(1990);
  expect(stdout).toContain("20 games, 20 won");
  await expect.poll(() => progress("flaky")).toMatchObject({ started: 20, ended: 20 });
});

test.each([
  ["house", ["--strategy", "random"]],
  ["program", ["--exec", "node test/support/console-bot.mjs spaced"]],
])("a %s bot resumes its match after a crash", async (name, args) => {
  const key = await enterEvent(name, 6);
  let turns = 0;
  const url = await proxyTo(server, async (request, forward) => {
    const reply = await forward();
    if (request.url.endsWith("/turns") && ++turns === 2) crashing.child.kill("SIGKILL");
    return reply;
  });
  const play = () =>
    online(`bot --name ${name} --event ${name} --match-size 3`, { key, url, args });
  const crashing = play();
  await crashing;
  expect(await progress(name)).toMatchObject({ started: 3, ended: 0 });

  const { stdout, stderr } = await play();
  expect(stderr).toContain("Resuming");
  expect(stdout).toContain("6 games, 6 won");
  await expect.poll(() => progress(name)).toMatchObject({ started: 6, ended: 6 });
});

test("a guess that was answered survives kill -9, and Ctrl-C leaves no process behind", async () => {
  const text = async (path) => (await fetch(`${server.url}/himastermind/${path}`)).text();
  const id = await text("newgame/Bot?secret=126588");
  await text(`play/${id}/123456`);
  await server.kill();
  await server.start();
  expect(await text(`play/${id}/126588`)).toMatch(/^6 0 2 /);

  await server.kill("SIGINT");
  const survivors = async () => {
    const { stdout } = await run("ps", ["-A", "-o", "pgid=,stat="]);
    return stdout.match(new RegExp(`^ *${server.pid} +[^Z ]`, "gm"));
  };
  await expect.poll(survivors, { timeout: 10_000 }).toBeNull();
});
