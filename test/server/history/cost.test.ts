// Rows are the Free plan's scarcest resource. docs/performance.md is built on these counts.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { DEFAULT_DAILY_BUDGET } from "../../../src/api/settings.ts";
import {
  FREE_QUOTA,
  MATCH_USE,
  MOST_ROWS_PER_UNIT,
  quotaWarnings,
} from "../../../src/server/budget/free-day.ts";
import { countRows } from "../../support/d1-tap.ts";
import { miss, record, times } from "../../support/games.ts";
import { admin, api, openEvent, play, send, startGame } from "../../support/http.ts";
import { seedHistory } from "../../support/seed-history.ts";
import {
  archived,
  fireAlarm,
  inspect,
  objectOf,
  query,
  secretsOf,
  skipAhead,
} from "../../support/storage.ts";

const from = "203.0.113.7";

/** An object reports no counts for these calls, so they are counted at a row each. */
async function measure(work) {
  const spies = await runInDurableObject(objectOf("any"), (_object, { storage }) => [
    vi.spyOn(Object.getPrototypeOf(storage.kv), "put"),
    vi.spyOn(Object.getPrototypeOf(storage), "setAlarm"),
    vi.spyOn(Object.getPrototypeOf(storage), "deleteAll"),
  ]);
  const spent = async () => (await query("SELECT coalesce(sum(spent), 0) AS n FROM budget"))[0].n;
  const before = await spent();
  const { written } = await countRows(env.DB, work);
  const object = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
  for (const spy of spies) spy.mockRestore();
  return { d1: written, object, units: (await spent()) - before };
}

/** Plays a single game, and lets each alarm fire that falls due in the pauses. */
async function playPaced(guesses, pauseMs, player = "Bot", key = undefined) {
  // Far enough ahead that no alarm fires by itself.
  skipAhead(600_000);
  const id = await startGame(player, { from, key });
  const [secret] = await secretsOf(id);
  for (let turn = 1; turn <= guesses; turn++) {
    skipAhead(pauseMs);
    if ((await inspect(id)).alarm <= Date.now()) await fireAlarm(id);
    await play(id, turn === guesses ? secret : miss(secret));
  }
  await archived(id);
}

test("a player's very first game writes one row more than the next", async () => {
  expect(await measure(() => playPaced(8, 0))).toEqual({ d1: 12, object: 12, units: 11 });
});

const WHOLE_ENTRY = { d1: 1009, object: 12, units: 1010 };

test("a match of 1,000 writes little more than a row a game, luck included", async () => {
  const { Ada: key } = await openEvent({ games: 1000 });
  const terms = { key, from, event: "final" };
  expect(await measure(() => record("Ada", times(1000, 8), terms))).toEqual(WHOLE_ENTRY);
  expect(await query("SELECT count(luck) AS n FROM games")).toEqual([{ n: 1000 }]);
});

test.each([
  ["1 guess", 1, 0, { d1: 11, object: 5, units: 11 }],
  ["8 guesses", 8, 0, { d1: 11, object: 12, units: 11 }],
  ["10 guesses", 10, 0, { d1: 11, object: 14, units: 11 }],
  ["4 guesses 20 s apart", 4, 20_000, { d1: 17, object: 16, units: 16 }],
  ["8 guesses 20 s apart", 8, 20_000, { d1: 21, object: 28, units: 28 }],
  ["100 guesses", 100, 0, { d1: 14, object: 104, units: 104 }],
  ["100 guesses 20 s apart", 100, 20_000, { d1: 24, object: 126, units: 124 }],
])(
  "a budget spent on games of %s leaves room for a final",
  async (_title, guesses, pauseMs, rows) => {
    await record("Bot", [1], { from });
    const game = await measure(() => playPaced(guesses, pauseMs));
    expect(game).toEqual(rows);
    expect(Math.max(game.d1, game.object) / game.units).toBeLessThanOrEqual(MOST_ROWS_PER_UNIT);

    const games = DEFAULT_DAILY_BUDGET / game.units;
    for (const store of ["d1", "object"]) {
      expect(games * game[store] + 30 * WHOLE_ENTRY[store]).toBeLessThan(FREE_QUOTA);
    }
    const alarms = pauseMs > 0 ? Math.min(guesses, 10) : 0;
    expect(games * (1 + guesses + alarms) + 30 * 101).toBeLessThan(FREE_QUOTA);
  },
);

const rowsRead = async (path) =>
  (await countRows(env.DB, async () => expect((await send(path)).status).toBe(200))).read;

test("the rows that a page reads do not grow with history", async () => {
  const paths = [
    "/",
    "/players/Bot1",
    "/games/S0000001",
    "/api/v1/leaderboard",
    "/api/v1/players/Bot1",
    "/api/v1/players/Bot1/matches",
  ];
  const readAll = async () => {
    const counts = [];
    for (const path of paths) counts.push(await rowsRead(path));
    return counts;
  };
  await seedHistory(env.DB, 1, 2000);
  const small = await readAll();
  await seedHistory(env.DB, 2001, 20_000);
  expect(await readAll()).toEqual(small);
  expect(Math.max(...small)).toBeLessThan(200);
});

test("a query of the whole history reads 4 rows a game from games, and 10 from guesses", async () => {
  await seedHistory(env.DB, 1, 1000);
  const perGame = async (view) =>
    Math.round((await countRows(env.DB, () => query(`SELECT * FROM ${view}`))).read / 1000);
  expect([await perGame("games"), await perGame("guesses")]).toEqual([4, 10]);
});

test("a player's public list does not read its live matches", async () => {
  await seedHistory(env.DB, 1, 2000);
  const paths = ["/api/v1/players/Bot1/matches", "/players/Bot1"];
  const before = [await rowsRead(paths[0]), await rowsRead(paths[1])];
  await query(`INSERT INTO matches (id, player, variant, event, practice, season, size, started_at, expires_at)
    SELECT 'L' || substr(id, 2), 'Bot1', variant, '', 0, 0, 1, '2030', '2031' FROM matches`);
  expect([await rowsRead(paths[0]), await rowsRead(paths[1])]).toEqual(before);
});

test("paging the standings reads them once", async () => {
  await seedHistory(env.DB, 1, 60);
  const players = [];
  const { read } = await countRows(env.DB, async () => {
    for (let cursor = ""; cursor !== null; ) {
      const { json } = await api(`/leaderboard?limit=3&cursor=${cursor}`);
      players.push(...json.standings.map(({ player }) => player));
      cursor = json.next;
    }
  });
  expect([new Set(players).size, read]).toEqual([30, await rowsRead("/api/v1/leaderboard")]);
});

test("30 bots at 100 single games fit a Free day, beside the default budget", async () => {
  const { Ada: key } = await openEvent({ games: 100, takesPlainStarts: true });
  await record("Ada", [1], { key, from, event: "final" });
  const { d1, object } = await measure(() => playPaced(8, 0, "Ada", key));
  expect(await query("SELECT games FROM totals WHERE player = 'Ada'")).toEqual([{ games: 2 }]);
  expect({ d1, object }).toEqual({ d1: MATCH_USE.databaseRows + 1, object: MATCH_USE.objectRows });
  const final = { games: 100, minMatch: 1, entrants: times(30, "Bot") };
  expect(quotaWarnings(final, DEFAULT_DAILY_BUDGET)).toEqual([]);
  expect(quotaWarnings(final, 60_000)).toEqual([expect.stringContaining("to 50000")]);
});

test("a rename writes 3 rows a match, and an erasure 1 a match and 1 a game", async () => {
  await seedHistory(env.DB, 1, 3000);
  const renamed = await admin("/players/Bot1", { name: "Robo" }, "PATCH");
  const erased = await admin("/players/Robo", undefined, "DELETE");
  expect([renamed.json.rows, erased.json.rows].map((rows) => Math.round(rows / 100))).toEqual([
    3, 2,
  ]);
});
