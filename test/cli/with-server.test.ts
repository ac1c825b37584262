import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { runWrangler } from "../../src/cli/hosting/wrangler.ts";
import {
  getJson,
  mastermind,
  proxyTo,
  run,
  scratchFile,
  serverForThisFile,
} from "../support/command.ts";
import { ADMIN_TOKEN, freePort } from "../support/local-server.ts";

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

const progress = async (slug) => (await getJson(server, `/events/${slug}`)).progress[0];

test("start-up rehearses its requests with no failure, and stores nothing", async () => {
  expect((await getJson(server, "/players/Bot")).error.code).toBe("not_found");
  expect(server.log).not.toMatch(/error/i);
});

test("an organizer runs an event of 1,000 games each, and the API, the CSV and SQL agree", async () => {
  const issued = await online(
    `admin keys ${scratchFile("names.txt", "Bot\r\nknuth\r\nrandom\r\nentropy\r\n")}`,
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
    `admin keys ${scratchFile("bad.txt", "Bot\nFine\nnot fine\n")}`,
  );
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("line 3")]);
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

test("a claim that was stored and then got a 503 is not sent again", async () => {
  let claims = 0;
  const url = await proxyTo(server, async (_request, forward) => {
    claims++;
    await forward();
    const error = { code: "unavailable", message: "storage failed" };
    return Response.json({ error }, { status: 503, headers: { "Retry-After": "1" } });
  });
  const { status, stderr } = await online("claim Unlucky", { url });
  expect([status, claims]).toEqual([1, 1]);
  expect(stderr).toMatch(/may have been claimed.*organizer/s);
});

test("a server that is down gets one sentence", async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  expect(await online("bot", { url })).toEqual({
    status: 1,
    stdout: "",
    stderr: `error: no answer from ${url}; check the address, and that the server runs\n`,
  });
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
