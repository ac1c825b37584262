import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { kindOf } from "../../../src/server/failures.ts";
import { checkpointMatch } from "../../../src/server/history/archive.ts";
import { openDatabase } from "../../../src/server/history/database.ts";
import { miss, playOut } from "../../support/games.ts";
import {
  admin,
  api,
  newgame,
  openEvent,
  play,
  runSweep,
  standings,
  startGame,
  startMatch,
  unwary,
} from "../../support/http.ts";
import {
  archived,
  captureLog,
  eventually,
  fireAlarm,
  inspect,
  interceptBatches,
  loseAlarm,
  objectOf,
  query,
  secretsOf,
  skipAhead,
  spendD1Quota,
  takeD1Down,
} from "../../support/storage.ts";

let log: string[];
beforeEach(() => {
  log = captureLog();
});

const slotsSpent = async () => (await query("SELECT sum(started) AS n FROM totals"))[0].n;

/** Fails the next batch after D1 has carried it out. */
function loseNextReply() {
  const spy = interceptBatches(async (run) => {
    await run();
    spy.mockRestore();
    throw new Error("Network connection lost.");
  });
}

test("with D1 down a start gets 503 and is logged, and works again afterwards", async () => {
  const bringBack = takeD1Down();
  const reply = await newgame("Bot");
  expect(reply).toMatchObject({ status: 503, code: "unavailable" });
  expect(reply.headers.get("Retry-After")).toMatch(/^\d+$/);
  expect(log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      operation: "start",
      kind: "storage",
      error: expect.stringContaining("down for a test"),
    }),
  );
  bringBack();
  const id = await startGame();
  expect(await query("SELECT id FROM games")).toEqual([{ id }]);
});

test("a start that D1 took but did not confirm is undone, and spends no slot", async () => {
  const { Ada } = await openEvent({ games: 1 });
  loseNextReply();
  expect((await newgame("Ada?event=final", { key: Ada })).status).toBe(503);
  expect(await query("SELECT id FROM games")).toEqual([]);
  await startGame("Ada?event=final", { key: Ada });
});

test("a start whose object dies halfway is undone by its alarm", async () => {
  const { Ada } = await openEvent();
  const spy = interceptBatches((run) => run().then(() => scheduler.wait(60_000)));
  const pending = newgame("Ada?event=final", { key: Ada });
  const [{ id }] = await eventually(async () => {
    expect(await slotsSpent()).toBe(1);
    return query("SELECT id FROM games");
  });
  spy.mockRestore();
  await runInDurableObject(objectOf(id), (_object, state) => state.abort()).catch(() => undefined);
  expect((await pending).status).toBe(503);
  expect((await play(id, "123456")).code).toBe("unknown_game");

  await fireAlarm(id);
  await archived(id);
  expect([await slotsSpent(), await query("SELECT id FROM games")]).toEqual([0, []]);
});

test("play goes on while checkpoints fail, and history catches up", async () => {
  const id = await startGame("Bot?secret=126588");
  const bringBack = takeD1Down();
  for (let count = 1; count <= 8; count++) {
    expect((await play(id, "123456")).text).toMatch(`2 2 ${count} `);
    expect(await fireAlarm(id)).toBe(true);
  }
  bringBack();
  expect(await query("SELECT turn FROM guesses")).toHaveLength(0);
  await fireAlarm(id);
  expect(await query("SELECT turn FROM guesses")).toHaveLength(8);
});

test("a failed archive is retried with growing waits, across restarts, until it lands", async () => {
  const id = await startGame();
  const bringBack = takeD1Down();
  await playOut(id, [3]);
  const waits = [];
  for (const minutes of [1, 2, 4, 8, 16, 32, 64, 128]) {
    skipAhead(minutes * 60_000);
    await abortAllDurableObjects();
    await fireAlarm(id);
    waits.push(Math.round(((await inspect(id)).alarm - Date.now()) / 10_000) * 10);
  }
  expect(waits).toEqual([30, 90, 210, 450, 600, 600, 600, 600]);

  bringBack();
  await fireAlarm(id);
  await archived(id);
  expect(await standings()).toMatchObject([{ games: 1, mean: 3 }]);
});

test("an archive that is repeated counts once", async () => {
  const id = await startGame("Bot", { from: "203.0.113.1" });
  loseNextReply();
  await playOut(id, [12]);
  await archived(id);
  expect(log).toHaveLength(1);
  expect(await query("SELECT games, live, score_sum, histogram FROM totals")).toEqual([
    { games: 1, live: 0, score_sum: 12, histogram: '{"12":1}' },
  ]);
  expect(await query("SELECT turn FROM guesses")).toHaveLength(12);
  expect(await query("SELECT spent FROM budget")).toEqual([{ spent: 16 }]);
});

test("a slow checkpoint neither delays a guess nor undoes the ending", async () => {
  const id = await startGame("Bot?secret=126588");
  await play(id, "123456");
  const stale = (await inspect(id)).values[0].match;
  let held = true;
  const spy = interceptBatches(async (run) => {
    while (held) await scheduler.wait(5);
    return run();
  });
  const checkpoint = fireAlarm(id);
  await eventually(() => expect(spy).toHaveBeenCalled());
  expect((await play(id, "126588")).text).toMatch(/^6 0 2 /);
  held = false;
  await checkpoint;
  await archived(id);

  await checkpointMatch(openDatabase(env.DB), stale);
  expect(await query("SELECT status, secret, guess_count FROM games")).toEqual([
    { status: "won", secret: "126588", guess_count: 2 },
  ]);
});

test("an archived game that cannot be read is unavailable, never unknown", async () => {
  const id = await startGame("Bot?secret=126588");
  await play(id, "126588");
  await archived(id);
  takeD1Down();
  expect((await play(id, "126588")).code).toBe("unavailable");
});

test("a failed query logs its cause, and no key, secret or live ID", async () => {
  const { Ada } = await openEvent();
  const id = await startGame("Ada", { key: Ada });
  const [secret] = await secretsOf(id);
  await play(id, miss(secret));
  await query("ALTER TABLE players RENAME TO elsewhere");
  await newgame(`Ada/${Ada}?event=final`);
  await play(id, secret);
  await eventually(() => expect(log.join()).toContain("history write"));

  expect(log.join()).toContain("no such table");
  for (const hidden of [Ada, secret, id]) expect(log.join()).not.toContain(hidden);
});

test("a bug is logged and answered as a bug, in the Worker and in an object", async () => {
  expect(
    await newgame("Bot", { from: "203.0.113.1", settings: { START_LIMIT: {} } }),
  ).toMatchObject({
    status: 500,
    code: "internal_error",
  });
  expect(await objectOf("AAAAAAAA").start("AAAAAAAA", "token", { games: 1 })).toMatchObject({
    code: "internal_error",
  });
  expect(log.map((line) => JSON.parse(line).kind)).toEqual(["bug", "bug"]);
});

test.each(["nope FROM players", "nope(1)", "json('{')"])(
  "our own bad SQL is a bug too: SELECT %s",
  async (text) => {
    expect(await query(`SELECT ${text}`).catch(kindOf)).toBe("bug");
  },
);

test("a spent D1 quota refuses a start for good, until midnight, and soon without an object", async () => {
  const renew = spendD1Quota();
  const getByName = vi.fn((id) => objectOf(id));
  const settings = { ...unwary(), MATCHES: { getByName } };
  for (let attempt = 0; attempt < 3; attempt++) {
    const { code, headers } = await newgame("Bot", { settings });
    const renewsAt = Date.now() + 1000 * Number(headers.get("Retry-After"));
    expect([code, renewsAt % 86_400_000 < 30_000]).toEqual(["unavailable", true]);
  }
  expect(getByName).toHaveBeenCalledOnce();
  expect(await inspect(getByName.mock.calls[0][0])).toEqual({ values: [], alarm: null });
  renew();
  await startGame("Bot", { settings });
});

test("an archive that meets a spent D1 quota waits for midnight", async () => {
  const id = await startGame();
  const renew = spendD1Quota();
  await playOut(id, [1]);
  await fireAlarm(id);
  expect((await inspect(id)).alarm).toBeGreaterThanOrEqual(
    Math.ceil(Date.now() / 86_400_000) * 86_400_000,
  );
  renew();
  await fireAlarm(id);
  expect(await standings()).toMatchObject([{ games: 1 }]);
});

test("an ended match whose alarm is lost reaches history at its next touch", async () => {
  const id = await startGame();
  const bringBack = takeD1Down();
  await playOut(id, [2]);
  await fireAlarm(id);
  await loseAlarm(id);
  bringBack();
  await api(`/matches/${id}`);
  await archived(id);
  expect(await standings()).toMatchObject([{ games: 1, mean: 2 }]);
});

test("the sweep ends an overdue match whose alarm is lost, and leaves the rest alone", async () => {
  const { Ada: key } = await openEvent();
  const id = await startMatch(
    { player: "Ada", games: 4, event: "final" },
    { key, from: "203.0.113.1" },
  );
  const young = await startGame("Bot", {
    from: "203.0.113.1",
    settings: { GAME_LIFETIME_SECONDS: 1e6 },
  });
  await loseAlarm(id);
  skipAhead(86_400_000);
  await runSweep();
  expect(await query("SELECT id, status FROM matches ORDER BY status")).toEqual([
    { id, status: "expired" },
    { id: young, status: "live" },
  ]);
  expect(await query("SELECT games, live FROM totals WHERE player = 'Ada'")).toEqual([
    { games: 4, live: 0 },
  ]);
  expect(await query("SELECT 1 FROM notices UNION ALL SELECT 1 FROM address_budget")).toEqual([]);
});

test("after a restore, the sweep voids a match that no object holds, and returns its slots", async () => {
  const { Ada: key } = await openEvent();
  const id = await startGame("Ada?event=final", { key });
  await play(id, miss((await secretsOf(id))[0]));
  await fireAlarm(id);
  await runInDurableObject(objectOf(id), (_object, { storage }) => storage.deleteAll());
  await abortAllDurableObjects();
  skipAhead(7_200_000);
  expect((await admin("/sweep", {})).json).toEqual({ pending: 0 });

  expect(await query("SELECT status, ranked, guess_count, void_reason FROM games")).toEqual([
    {
      status: "expired",
      ranked: 0,
      guess_count: 1,
      void_reason: expect.stringContaining("backup"),
    },
  ]);
  expect(await query("SELECT started, live FROM totals WHERE player = 'Ada'")).toEqual([
    { started: 0, live: 0 },
  ]);
  expect((await play(id, "123456")).code).toBe("unknown_game");
});
