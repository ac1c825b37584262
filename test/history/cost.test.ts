// Rows are the Free plan's scarcest resource. docs/performance.md is built on these counts.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { countRows } from "../../bench/workers/d1-tap.ts";
import { seedHistory } from "../../bench/workers/seed-history.ts";
import { REFRESH_MS } from "../../src/web/parts/refresh-timing.ts";
import { miss, record, times } from "../support/games.ts";
import { openEvent, play, send, startGame } from "../support/http.ts";
import {
  archived,
  fireAlarm,
  inspect,
  objectOf,
  query,
  secretsOf,
  skipAhead,
} from "../support/storage.ts";

const from = "203.0.113.7";
const FREE = { requests: 100_000, written: 100_000, read: 5_000_000 };
const DEFAULT_BUDGET = 60_000;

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
async function playPaced(guesses, pauseMs) {
  // Far enough ahead that no alarm fires by itself.
  skipAhead(3_600_000);
  const id = await startGame("Bot", { from });
  const [secret] = await secretsOf(id);
  for (let turn = 1; turn <= guesses; turn++) {
    skipAhead(pauseMs);
    if ((await inspect(id)).alarm <= Date.now()) await fireAlarm(id);
    await play(id, turn === guesses ? secret : miss(secret));
  }
  await archived(id);
}

test("a player's very first game writes one row more than the next", async () => {
  expect(await measure(() => playPaced(8, 0))).toEqual({ d1: 10, object: 12, units: 11 });
});

test.each([
  ["1 guess", 1, 0, { d1: 9, object: 5, units: 11 }],
  ["8 guesses", 8, 0, { d1: 9, object: 12, units: 11 }],
  ["10 guesses", 10, 0, { d1: 9, object: 14, units: 11 }],
  ["4 guesses 20 s apart", 4, 20_000, { d1: 14, object: 16, units: 13 }],
  ["8 guesses 20 s apart", 8, 20_000, { d1: 18, object: 28, units: 25 }],
  ["100 guesses", 100, 0, { d1: 11, object: 104, units: 101 }],
  ["100 guesses 20 s apart", 100, 20_000, { d1: 110, object: 304, units: 301 }],
])(
  "a budget spent on games of %s leaves room for a final",
  async (_title, guesses, pauseMs, rows) => {
    await record("Bot", [1], { from });
    const game = await measure(() => playPaced(guesses, pauseMs));
    expect(game).toEqual(rows);

    const { Ada: key } = await openEvent({ games: 1000 });
    const entry = await measure(() => record("Ada", times(1000, 8), { key, from, event: "final" }));
    expect(entry).toEqual({ d1: 1008, object: 12, units: 1010 });

    const games = DEFAULT_BUDGET / game.units;
    for (const store of ["d1", "object"]) {
      expect(games * game[store] + 30 * entry[store]).toBeLessThan(FREE.written);
    }
    const alarms = pauseMs > 0 ? guesses : 0;
    expect(games * (1 + guesses + alarms) + 30 * 101).toBeLessThan(FREE.requests);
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
  expect(small).toEqual([200, 89, 3, 182, 4, 52]);
});

test("a query of the whole history reads 4 rows a game from games, and 10 from guesses", async () => {
  await seedHistory(env.DB, 1, 1000);
  const perGame = async (view) =>
    Math.round((await countRows(env.DB, () => query(`SELECT * FROM ${view}`))).read / 1000);
  expect([await perGame("games"), await perGame("guesses")]).toEqual([4, 10]);
});

test("30 browsers on the standings for two hours use under 5% of every quota", async () => {
  await seedHistory(env.DB, 1, 2000);
  const visit = await rowsRead("/");
  const render = await countRows(env.DB, () => send("/?fragment"));
  const shared = await countRows(env.DB, () => send("/?fragment"));
  expect([render.written, shared]).toEqual([1, { read: 1, written: 0 }]);

  const refreshes = (30 * 7_200_000) / REFRESH_MS;
  const renders = 7_200_000 / (REFRESH_MS / 2);
  expect(30 + refreshes).toBeLessThan(FREE.requests / 20);
  expect(30 * visit + renders * render.read + refreshes).toBeLessThan(FREE.read / 20);
});
