import { expect } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { api, standings } from "./http.ts";
import { query } from "./storage.ts";

function meanAndHigh(scores) {
  const mean = scores.reduce((a, b) => a + b, 0) / scores.length;
  const variance =
    scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1);
  const high = mean + 1.96 * Math.sqrt(variance / scores.length);
  return [expect.closeTo(mean, 9), scores.length < 2 ? null : expect.closeTo(high, 6)];
}

function recount(games, entry = games.length) {
  const missing = Array(entry - games.length).fill(NAMED_GAMES.digits.worstScore);
  const [mean, high] = meanAndHigh([...games.map(({ score }) => score), ...missing]);
  const [skill, skillHigh] = meanAndHigh([
    ...games.map(({ score, luck }) => score + luck),
    ...missing,
  ]);
  const won = games.filter(({ status }) => status === "won").map((game) => game.guess_count);
  const histogram = Object.fromEntries(
    won.map((count) => [count, won.filter((n) => n === count).length]),
  );
  return { games: games.length, wins: won.length, mean, high, skill, skillHigh, histogram };
}

/** Holds every board of `digits`, in the API and in SQL, to a recount from the games themselves. */
export async function expectRecountToAgree() {
  const games = await query("SELECT * FROM games WHERE ranked");
  const events = await query("SELECT slug, games FROM events");
  const slugs = [null, ...events.map(({ slug }) => slug)];
  expect(games.filter(({ event }) => !slugs.includes(event))).toEqual([]);
  const live =
    await query(`SELECT totals.live, (SELECT count(*) FROM matches JOIN players ON name = matches.player
    WHERE (matches.player, matches.event) = (totals.player, totals.event) AND status = 'live' AND NOT practice
      AND voided_at IS NULL AND (matches.event <> '' OR matches.season = players.season)) AS counted FROM totals`);
  expect(live.filter((row) => row.live !== row.counted)).toEqual([]);

  for (const { slug, games: entry } of [{ slug: null }, ...events]) {
    const onBoard = games.filter(({ event }) => event === slug);
    const board = await standings(`event=${slug ?? ""}`);
    expect(board.reduce((sum, row) => sum + row.games, 0)).toBe(onBoard.length);
    for (const row of board) {
      const { histogram, ...figures } = recount(
        onBoard.filter(({ player }) => player === row.player),
        entry,
      );
      const { totals } = (await api(`/players/${row.player}`)).json;
      expect(row).toMatchObject(figures);
      expect(totals.find(({ event }) => event === slug).histogram).toEqual(histogram);
    }
    expect(board).toMatchObject(
      await query(
        "SELECT rank, player, games, wins, mean, high, skill FROM leaderboard WHERE event IS ?",
        slug,
      ),
    );
  }
}
