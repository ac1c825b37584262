import { expect, test } from "vitest";
import { randomBelow, seededRandom } from "../../src/rules/random.ts";
import { miss, playOut } from "../support/games.ts";
import { admin, api, inMs, openEvent, resign, standings, turn } from "../support/http.ts";
import {
  archived,
  captureLog,
  fireAlarm,
  interceptBatches,
  query,
  secretsOf,
  skipAhead,
} from "../support/storage.ts";

const PLAYERS = ["Ada", "Bob", "Cy"];
const EVENT_GAMES = 30;

function recount(games, player, event) {
  const own = games.filter((game) => game.player === player && game.event === event);
  const scores = own.map(({ score }) => score);
  while (event && scores.length < EVENT_GAMES) scores.push(30);
  const mean = scores.reduce((a, b) => a + b, 0) / scores.length;
  const variance =
    scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
  const won = own.filter(({ status }) => status === "won").map((game) => game.guess_count);
  return {
    games: own.length,
    wins: won.length,
    mean: expect.closeTo(mean, 9),
    high:
      scores.length < 2
        ? null
        : expect.closeTo(mean + 1.96 * Math.sqrt(variance / scores.length), 9),
    histogram: Object.fromEntries(
      won.map((count) => [count, won.filter((n) => n === count).length]),
    ),
  };
}

test.each([1, 2, 3])(
  "after random mix %i the standings equal a recount from games",
  async (seed) => {
    const random = seededRandom(seed);
    const below = (bound) => randomBelow(random, bound);
    const pick = (items) => items[below(items.length)];
    const keys = await openEvent({ entrants: PLAYERS, games: EVENT_GAMES, closesAt: inMs(1e10) });
    const everything = [];
    const live = [];

    // Every third archive lands but seems to fail, so it is sent again.
    captureLog();
    let archives = 0;
    interceptBatches(async (run, statements) => {
      const result = await run();
      const isArchive = statements.at(-1).statement.startsWith('update "matches" set "status"');
      if (isArchive && archives++ % 3 === 0) throw new Error("Network connection lost.");
      return result;
    });

    const start = async () => {
      const player = pick(PLAYERS);
      const body = {
        player,
        games: 1 + below(4),
        ...pick([{}, {}, { event: "final" }, { practice: true }]),
      };
      const { json, status } = await api("/matches", {
        body,
        key: keys[player],
        settings: { GAME_LIFETIME_SECONDS: 1e6 },
      });
      if (status === 201) for (const list of [everything, live]) list.push(json);
    };
    const end = (how) => async () => {
      const [match] = live.splice(below(live.length || 1), 1);
      if (!match) return;
      await how(match);
      await fireAlarm(match.id);
    };
    const finish = end(({ id, games }) =>
      playOut(
        id,
        Array.from({ length: games }, () => pick([1, 2, 3, 4, -1, -2])),
      ),
    );
    const restart = (player) =>
      api(`/players/${player}/restart`, { method: "POST", key: keys[player] });
    const operations = [
      ...[start, start, start, start, start, finish, finish, finish],
      end(({ id }) => resign(id)),
      async () =>
        everything.length && admin(`/matches/${pick(everything).id}/void`, { reason: "test" }),
      () => admin(`/players/${pick(PLAYERS)}`, { hidden: below(4) === 0 }, "PATCH"),
      async () => below(3) === 0 && restart(pick(PLAYERS)),
    ];
    for (let step = 0; step < 120; step++) await pick(operations)();

    for (const { id } of live) await turn(id, 1, (await secretsOf(id)).map(miss));
    skipAhead(1e9);
    for (const { id } of everything) while (await fireAlarm(id));
    await Promise.all(everything.map(({ id }) => archived(id)));
    for (const player of PLAYERS) await admin(`/players/${player}`, { hidden: false }, "PATCH");

    const games = await query("SELECT * FROM games WHERE ranked");
    expect(Math.min(games.length, archives)).toBeGreaterThan(20);
    expect(
      await query("SELECT * FROM totals WHERE live <> 0 OR (event <> '' AND started <> games)"),
    ).toEqual([]);
    for (const event of [null, "final"]) {
      const board = await standings(`event=${event ?? ""}`);
      const expected = PLAYERS.filter(
        (player) => event || games.some((game) => game.player === player && !game.event),
      );
      expect(board.map(({ player }) => player).sort()).toEqual(expected);
      for (const row of board) {
        const { histogram, ...figures } = recount(games, row.player, event);
        const { totals } = (await api(`/players/${row.player}`)).json;
        expect(row).toMatchObject(figures);
        expect(totals.find((total) => total.event === event).histogram).toEqual(histogram);
      }
      const view = await query(
        "SELECT rank, player, games, wins, mean, high FROM leaderboard WHERE event IS ?",
        event,
      );
      expect(board).toMatchObject(view);
    }
  },
);
