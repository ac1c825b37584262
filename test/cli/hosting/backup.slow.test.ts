// `d1 export` writes each row as one statement, and D1 takes no statement over 100 KB.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ApiClient } from "../../../src/api/client.ts";
import { runWrangler } from "../../../src/cli/hosting/wrangler.ts";
import { getJson, mastermind, scratch, scratchFile } from "../../support/command.ts";
import { ADMIN_TOKEN, LocalServer } from "../../support/local-server.ts";

function newServer() {
  const server = new LocalServer();
  onTestFinished(() => server.dispose());
  return server;
}

/** While wrangler prepares a long file, its own idle connection can close (workers-sdk 7376). */
async function load(server, file, tries = 3) {
  const flags = ["--local", "--persist-to", server.folder, "--file", file];
  const result = await runWrangler(["d1", "execute", "mastermind", ...flags]);
  const wasCutOff = /other side closed|ECONNRESET|EPIPE|fetch failed/.test(result.stderr);
  return wasCutOff && tries > 1 ? load(server, file, tries - 1) : result;
}

/** `d1 export` has no --persist-to, so it gets a project of its own around the folder. */
async function backUp({ folder }, name) {
  const project = join(scratch, name);
  mkdirSync(join(project, ".wrangler"), { recursive: true });
  symlinkSync(folder, join(project, ".wrangler/state"));
  const [config, output] = [join(project, "wrangler.toml"), join(project, "backup.sql")];
  writeFileSync(config, readFileSync("wrangler.toml"));
  const flags = ["--local", "--config", config, "--output", output];
  expect(await runWrangler(["d1", "export", "mastermind", ...flags])).toMatchObject({ ok: true });
  return output;
}

async function expectRestorable(server, name, paths) {
  const readAll = async (from) => ({
    replies: await Promise.all(paths.map((path) => getJson(from, path))),
    guesses: await mastermind(`admin export guesses --url ${from.url} --token ${ADMIN_TOKEN}`),
  });
  const before = await readAll(server);
  expect([before.guesses.status, before.replies.filter(({ error }) => error)]).toEqual([0, []]);
  await server.kill("SIGINT");
  const restored = newServer();
  const loaded = await load(restored, await backUp(server, name));
  expect(loaded.ok, loaded.stderr).toBe(true);
  expect(await readAll(await restored.start())).toEqual(before);
}

test("a database at every stated limit can be exported and loaded again", async () => {
  const server = await newServer().start();
  const admin = new ApiClient({ url: server.url, token: ADMIN_TOKEN });
  const entrants = Array.from({ length: 1000 }, (_, index) => `Bot${index}`.padEnd(64, "x"));
  const [{ name: player, key }] = (
    await admin.call("POST /admin/keys", { body: { names: entrants } })
  ).keys;
  const times = { opensAt: "2020-01-01T00:00:00Z", closesAt: "2099-01-01T00:00:00Z" };
  const terms = { slug: "large", variant: "digits", games: 100_000, entrants, ...times };
  await admin.call("POST /admin/events", { body: terms });

  const bot = new ApiClient({ url: server.url, token: key });
  const { id } = await bot.call("POST /matches", { body: { player, event: "large", games: 1000 } });
  for (let turn = 1, live = new Array(1000).fill(true); live.includes(true); turn++) {
    const guesses = live.map((isLive) => (isLive ? "123456" : null));
    const reply = await bot.call("POST /matches/{id}/turns", {
      params: { id },
      body: { turn, guesses },
    });
    live = reply.feedback.map((feedback) => turn < 100 && feedback !== null && feedback.right < 6);
  }
  const progress = async () => (await getJson(server, `/players/${player}`)).totals[0].games;
  await expect.poll(progress, { timeout: 60_000 }).toBe(1000);
  const reason = "'é😀".repeat(125);
  await admin.call("POST /admin/matches/{id}/void", { params: { id }, body: { reason } });
  for (const path of ["/events/large", "/events/large?fragment", "/watch?event=large"]) {
    expect((await fetch(server.url + path)).status).toBe(200);
  }

  await expectRestorable(server, "limits", [
    "/events/large",
    "/leaderboard?event=large&limit=1000",
  ]);
});

test("a database that release 0.1 left with too large a snapshot is cured", async () => {
  const server = newServer();
  await load(server, "test/release/aa8e143/database.sql");
  const watched = "REPLACE INTO snapshots VALUES ('large', 0, hex(zeroblob(60000)));";
  expect(await load(server, scratchFile("watched.sql", watched))).toMatchObject({ ok: true });
  const refused = await load(newServer(), await backUp(server, "before"));
  expect(refused.stdout + refused.stderr).toContain("SQLITE_TOOBIG");

  await expectRestorable(await server.start(), "after", ["/events", "/leaderboard"]);
});
