import { beforeEach, expect, test } from "vitest";
import { miss, playOut, record } from "../../support/games.ts";
import {
  ADMIN,
  admin,
  api,
  inMs,
  issueKeys,
  newgame,
  openEvent,
  play,
  runSweep,
  send,
  standings,
  startGame,
  startMatch,
  turn,
} from "../../support/http.ts";
import { expectRecountToAgree } from "../../support/recount.ts";
import {
  archived,
  blockNotices,
  captureLog,
  dumpDatabase,
  inspect,
  interceptBatches,
  overtake,
  query,
  secretsOf,
} from "../../support/storage.ts";

const event = "final";
const close = () => admin("/events/final/close", {});
const cancel = () => admin("/events/final", undefined, "DELETE");
const rename = (name = "Robo") => admin("/players/realname", { name }, "PATCH");
const erase = () => admin("/players/REALNAME", undefined, "DELETE");
const newTerm = () => admin("/ladder/restart", {});

let key: string;
let past: string;
let live: { ladder: string; event: string };

beforeEach(async () => {
  const keys = await openEvent({
    entrants: ["RealName", "Bob"],
    games: 6,
    takesPlainStarts: false,
  });
  key = keys.RealName;
  await record("Bob", [3, 4, 3, 4, 3, 4], { key: keys.Bob, event });
  await record("Bob", [2, 3], { key: keys.Bob });
  await record("RealName", [1, 2], { key });
  past = await record("RealName", [2, -2], { key, event });
  live = {
    ladder: await startGame("RealName", { key, from: "203.0.113.7" }),
    event: await startMatch({ player: "RealName", games: 2, event }, { key }),
  };
});

async function everythingSaid() {
  const paths = [
    "/",
    "/events/final",
    "/api/v1/leaderboard",
    "/api/v1/events/final",
    `/games/${past}`,
    ...[past, live.ladder, live.event].map((id) => `/api/v1/matches/${id}`),
    ...["games", "players", "spending"].map((path) => `/api/v1/admin/${path}`),
  ];
  const replies = await Promise.all(paths.map((path) => send(path, { key: ADMIN })));
  const objects = await Promise.all(Object.values(live).map(inspect));
  return JSON.stringify([
    replies.map(({ text }) => text),
    objects,
    await dumpDatabase(),
  ]).toLowerCase();
}

test("a rename keeps the key, the results and the live games, and leaves no trace of the old name", async () => {
  const before = await standings("event=final");
  expect((await rename()).json).toMatchObject({
    name: "Robo",
    hidden: false,
    mentions: [],
    pending: 0,
  });
  expect(await everythingSaid()).not.toContain("realname");
  expect(await standings("event=final")).toEqual(
    before.map((row) => ({ ...row, player: row.player.replace("RealName", "Robo") })),
  );

  await startGame("Robo", { key });
  await playOut(live.ladder, [12]);
  await archived(live.ladder);
  expect(await query("SELECT name, budget_spent FROM players WHERE budget_spent > 0")).toEqual([
    { name: "Robo", budget_spent: 16 },
  ]);
  expect(await standings()).toContainEqual(expect.objectContaining({ player: "Robo", games: 3 }));
  await expectRecountToAgree();
});

test("a rename onto another player changes nothing, and one of letter case alone works", async () => {
  const before = await dumpDatabase();
  expect((await rename("BOB")).code).toBe("name_taken");
  expect((await rename("two words")).code).toBe("invalid_name");
  expect((await admin("/players/Bob", {}, "PATCH")).code).toBe("invalid_request");
  expect(await dumpDatabase()).toBe(before);
  await rename("REALname");
  expect(await dumpDatabase()).not.toContain("RealName");
});

test("a rename rewords void reasons, and lists those that only the organizer can correct", async () => {
  const correct = (id) => admin(`/matches/${id}`, { voidReason: "Power cut" }, "PATCH");
  expect((await correct(past)).message).toContain("not voided");
  expect((await correct("AAAAAAAA")).code).toBe("unknown_game");
  await admin(`/matches/${past}/void`, { reason: "realname's laptop died, says realname2" });
  expect((await rename()).json.mentions).toEqual([
    { id: past, reason: "Robo's laptop died, says realname2" },
  ]);
  expect((await correct(past)).json.voidReason).toBe("Power cut");
  expect(await everythingSaid()).not.toContain("realname");
});

test("a hidden or erased name is in no public reason, and one that is shown again comes back", async () => {
  const [{ id }] = await query("SELECT id FROM matches WHERE player = 'Bob' AND event = 'final'");
  await admin(`/matches/${id}/void`, { reason: "Copied from REALNAME." });
  const paths = [
    "/events/final",
    `/games/${id}`,
    "/players/Bob",
    "/api/v1/events/final",
    "/api/v1/players/Bob/matches",
  ];
  const shown = async () =>
    (await Promise.all(paths.map((path) => send(path)))).map(({ text }) => text).join();
  await admin("/players/RealName", { hidden: true }, "PATCH");
  expect(await shown()).not.toMatch(/realname/i);
  expect(await shown()).toContain("Copied from [hidden].");
  await admin("/players/RealName", { hidden: false }, "PATCH");
  expect(await shown()).toContain("Copied from REALNAME.");
  await erase();
  expect(await everythingSaid()).not.toContain("realname");
});

test.each([
  ["renamed", { name: "Polite" }, "PATCH"],
  ["erased", undefined, "DELETE"],
])(
  "a keyless bot that is %s cannot bring its name back, until it is issued a key",
  async (_title, body, method) => {
    await record("Rude", [1]);
    await admin("/players/Rude", body, method);
    expect((await newgame("RUDE")).code).toBe("forbidden");
    expect((await api("/players", { body: { name: "rude" } })).code).toBe("forbidden");
    expect(await dumpDatabase()).not.toMatch(/rude/i);
    await startGame("Polite");
    await startGame("Rude", { key: (await issueKeys("Rude")).Rude });
  },
);

test("an erasure removes the player, its games and its live matches, and frees the name", async () => {
  expect((await erase()).json).toMatchObject({ games: 7, mentions: [], pending: 0 });
  expect(await everythingSaid()).not.toContain("realname");
  expect(await query("SELECT count(*) AS n FROM match_games")).toEqual([{ n: 8 }]);
  expect((await play(live.ladder, "123456")).code).toBe("unknown_game");
  expect((await erase()).code).toBe("not_found");
  await record("RealName", [5]);
  await expectRecountToAgree();
});

test("closing ends live matches as the clock would; reopening, voiding and hiding still work", async () => {
  const secrets = await secretsOf(live.event);
  await turn(live.event, 1, [secrets[0], miss(secrets[1])]);
  const { json } = await close();
  expect(json).toMatchObject({
    status: "closed",
    pending: 0,
    progress: [{ ended: 6 }, { ended: 4 }],
  });
  expect((await close()).json.closesAt).toBe(json.closesAt);
  expect((await turn(live.event, 2, [null, secrets[1]])).code).toBe("game_over");
  expect((await api(`/matches/${live.event}`)).json).toMatchObject({
    status: "expired",
    endedAt: json.closesAt,
    results: [{ score: 1 }, { score: 30 }],
  });
  expect((await newgame("RealName?event=final", { key })).code).toBe("event_closed");
  expect((await api(`/matches/${live.ladder}`)).json.status).toBe("live");

  await admin(`/matches/${live.event}/void`, { reason: "Closed too soon" });
  await admin("/events/final", { closesAt: inMs(60_000) }, "PATCH");
  await record("RealName", [1, 1, 1, 1], { key, event });
  await admin("/players/Bob", { hidden: true }, "PATCH");
  expect(await standings("event=final")).toMatchObject([{ player: "RealName", games: 6 }]);
  await expectRecountToAgree();
});

test("a guess that is answered before its object hears of the close is kept, and does not count", async () => {
  captureLog();
  blockNotices();
  expect((await close()).json.pending).toBe(1);
  expect((await api("/leaderboard?event=final")).json.verdict.headline).toBe(
    "Counting the last games",
  );
  await scheduler.wait(5);
  await playOut(live.event, [1, 1]);
  await archived(live.event);
  expect(
    await query("SELECT status, score, luck, guess_count FROM games WHERE id = ?", live.event),
  ).toEqual(Array(2).fill({ status: "expired", score: 30, luck: 0, guess_count: 1 }));
  expect((await api(`/matches/${live.event}`)).json.results).toMatchObject(
    Array(2).fill({ score: 30 }),
  );
  await expectRecountToAgree();
});

test("a close is pending for as long as one of its matches is not in history", async () => {
  captureLog();
  const spy = interceptBatches((run, statements) =>
    statements.some(({ statement }) => statement.includes('into "match_games"'))
      ? Promise.reject(new Error("D1_ERROR: overloaded"))
      : run(),
  );
  expect([(await close()).json.pending, (await admin("/sweep", {})).json.pending]).toEqual([1, 1]);
  spy.mockRestore();
  expect((await admin("/sweep", {})).json.pending).toBe(0);
  expect((await api("/leaderboard?event=final")).json.verdict.headline).toContain("Bob");
});

test("a notice that could not be delivered waits for the sweep", async () => {
  captureLog();
  const unblock = blockNotices();
  expect((await rename()).json.pending).toBe(2);
  expect((await admin("/sweep", {})).code).toBe("unavailable");
  unblock();
  await runSweep();
  expect(await everythingSaid()).not.toContain("realname");
});

test("a cancelled event leaves every list, keeps its games as practice, and frees its slug", async () => {
  const ladder = await standings();
  expect((await cancel()).json).toEqual({ slug: "final", games: 10, pending: 0 });
  expect((await api("/events")).json.events).toEqual([]);
  expect((await cancel()).code).toBe("not_found");
  expect((await api(`/matches/${live.event}`)).json).toMatchObject({
    status: "expired",
    event: null,
    practice: true,
  });
  expect(await query("SELECT count(*) AS n FROM games WHERE practice AND NOT ranked")).toEqual([
    { n: 10 },
  ]);
  expect(await standings()).toEqual(ladder);

  await openEvent({ entrants: ["Bob"] });
  expect(await standings("event=final")).toMatchObject([{ player: "Bob", games: 0 }]);
  await expectRecountToAgree();
});

test("an archived event leaves the front page, and keeps its own page and results", async () => {
  await close();
  const before = await standings("event=final");
  expect((await send("/")).text).toContain("=final");
  expect((await admin("/events/final", { archived: true }, "PATCH")).json.archived).toBe(true);
  expect((await send("/")).text).not.toContain("=final");
  expect((await send("/events/final")).text).toContain("Bob");
  expect(await standings("event=final")).toEqual(before);
});

test("a new term empties every ladder, and leaves events and history as they were", async () => {
  const before = await standings("event=final");
  expect((await newTerm()).json.players).toBe(2);
  await playOut(live.ladder, [1]);
  await archived(live.ladder);
  expect([await standings(), await standings("event=final")]).toEqual([[], before]);
  expect(await query("SELECT count(*) AS n FROM games WHERE event IS NULL")).toEqual([{ n: 5 }]);
  await record("RealName", [4], { key });
  expect(await standings()).toMatchObject([{ games: 1, mean: 4 }]);
  await expectRecountToAgree();
});

test.each([
  ["a rename", rename, "event", [{ player: "Robo", ranked: 1, score: 1 }]],
  ["an erasure", erase, "event", []],
  ["a close", close, "event", [{ player: "RealName", ranked: 1, score: 1 }]],
  ["a cancellation", cancel, "event", [{ player: "RealName", ranked: 0, score: 1 }]],
  ["a new term", newTerm, "ladder", [{ player: "RealName", ranked: 0, score: 1 }]],
])(
  "%s that overtakes an archive leaves the standings true",
  async (_title, change, board, games) => {
    const id = live[board];
    await overtake(() => playOut(id, board === "event" ? [1, 1] : [1]), change);
    await archived(id);
    expect(
      await query("SELECT DISTINCT player, ranked, score FROM games WHERE id = ?", id),
    ).toEqual(games);
    await expectRecountToAgree();
  },
);
