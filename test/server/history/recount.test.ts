import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { tallyGames } from "../../../src/game/ranking/tally.ts";
import { randomBelow, seededRandom } from "../../../src/game/rules/random.ts";
import { openDatabase } from "../../../src/server/history/database.ts";
import { listRecentMatches, listWorstGames } from "../../../src/server/history/highlights.ts";
import { readRankedBoard, resolveBoard } from "../../../src/server/history/standings.ts";
import { miss, playOut, record } from "../../support/games.ts";
import { admin, api, inMs, openEvent, resign, turn } from "../../support/http.ts";
import { expectRecountToAgree } from "../../support/recount.ts";
import {
  archived,
  captureLog,
  fireAlarm,
  interceptBatches,
  query,
  secretsOf,
  skipAhead,
} from "../../support/storage.ts";

const PLAYERS = ["Ada", "Bob", "Cy"];
const EVENT_GAMES = 30;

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
    expect(games.filter(({ luck }) => luck === null)).toEqual([]);
    await expectRecountToAgree();

    for (const { event, player } of await query(
      "SELECT nullif(event, '') AS event, player FROM totals",
    )) {
      const scores = games
        .filter((game) => game.event === event && game.player === player)
        .map(({ score }) => score);
      const worst = await listWorstGames(
        openDatabase(env.DB),
        { variant: "digits", event },
        player,
      );
      expect(worst.map(({ score }) => score)).toEqual(scores.sort((a, b) => b - a).slice(0, 5));
    }
  },
);

test.each([1, 2, 3])(
  "the leaderboard view ranks seeded totals %i as the pure ranking does",
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (...items) => items[randomBelow(random, items.length)];
    const events = [
      ["open", "mean", 1e6],
      ["closed", "skill", -1e6],
      ["tiny", "skill", 1e6],
    ];
    const sizeOf = (event) => (event === "tiny" ? 1 : 120);
    const statements = events.map(([slug, rankBy, closesIn]) =>
      env.DB.prepare(
        "INSERT INTO events (slug, variant, games, min_match, opens_at, closes_at, rank_by) VALUES (?, 'classic', ?, 1, '2020', ?, ?)",
      ).bind(slug, sizeOf(slug), inMs(closesIn), rankBy),
    );
    for (let index = 0; index < 40; index++) {
      const name = `${pick("a", "B", "c")}${index}`;
      statements.push(
        env.DB.prepare("INSERT INTO players (name, created_at, hidden) VALUES (?, '', ?)").bind(
          name,
          pick(0, 0, 0, 1),
        ),
      );
      for (const event of ["", ...events.map(([slug]) => slug)]) {
        // Few distinct scores, so that there are ties.
        const [scores, luck] = [
          pick([4], [4], [3, 5], [4, 5, 11]),
          pick([null], [0.1], [-0.733, 0.412], [3]),
        ];
        const games = Array.from(
          { length: Math.min(pick(0, 1, 2, 99, 100, 120), sizeOf(event)) },
          () => ({
            status: "won",
            score: pick(...scores),
            luck: pick(...luck),
            elapsedMs: 7,
            moves: [],
          }),
        );
        const tally = tallyGames(games);
        statements.push(
          env.DB.prepare(`INSERT INTO totals (event, variant, player, live, games, wins, score_sum, score_square_sum, ms_sum, luck_sum, luck_square_sum)
          VALUES (?, 'classic', ?, ?, ?, ?, ?, ?, ?, ?, ?)`).bind(
            event,
            name,
            pick(0, 0, 2, 3),
            tally.games,
            tally.wins,
            tally.scoreSum,
            tally.scoreSquareSum,
            tally.msSum,
            tally.luckSum,
            tally.luckSquareSum,
          ),
        );
      }
    }
    await env.DB.batch(statements);

    const db = openDatabase(env.DB);
    for (const event of ["", ...events.map(([slug]) => slug)]) {
      const board = await resolveBoard(db, { event }, "classic");
      for (const [rankBy, column] of [
        [undefined, "rank"],
        ["skill", "skill_rank"],
      ]) {
        const view = await query(
          `SELECT ${column} AS rank, player, games, wins, mean, low, high, mean_ms AS meanMs, provisional, skill,
           skill_low AS skillLow, skill_high AS skillHigh, too_lucky AS tooLucky
         FROM leaderboard WHERE event IS ? ORDER BY 1, player`,
          event || null,
        );
        expect(view.length).toBeGreaterThan(15);
        expect((await readRankedBoard(db, board, rankBy)).standings).toMatchObject(
          view.map((row) => ({
            ...row,
            provisional: row.provisional === 1,
            tooLucky: row.tooLucky === 1,
          })),
        );
      }
    }
  },
);

test("recent matches are the latest of visible players, however busy a hidden one was", async () => {
  const ids = { Ada: [], Bob: [], Busy: [] };
  for (const player of ["Ada", "Bob", "Ada", ...Array(9).fill("Busy")])
    ids[player].unshift(await record(player, [1]));
  const recent = async () =>
    (await listRecentMatches(openDatabase(env.DB), { variant: "digits", event: null }, 8)).map(
      ({ id }) => id,
    );
  expect(await recent()).toEqual(ids.Busy.slice(0, 8));
  await admin("/players/Busy", { hidden: true }, "PATCH");
  expect(await recent()).toEqual([ids.Ada[0], ids.Bob[0], ids.Ada[1]]);
});
