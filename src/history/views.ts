import { sql } from "drizzle-orm";
import { integer, real, sqliteView, text } from "drizzle-orm/sqlite-core";
import { GAMES_PER_LIVE_ID, type Histogram, PROVEN_GAMES, Z_95 } from "../ranking/tally.ts";
import { VARIANT_NAMES, VARIANTS } from "../rules/variants.ts";

/** Whether a match feeds its player's totals. Needs `matches` joined to `players`. */
export const FEEDS_TOTALS = `NOT matches.practice AND matches.voided_at IS NULL
    AND (matches.event <> '' OR matches.season = players.season)`;

/** Whether a game counts in standings. Needs `match_games` joined in as well. */
export const RANKED = `(matches.status <> 'live' AND NOT players.hidden
    AND ${FEEDS_TOTALS}
    AND (matches.event <> '' OR match_games.guess_count > 0))`;

const WORST_SCORE = `CASE totals.variant ${VARIANT_NAMES.map(
  (name) => `WHEN '${name}' THEN ${VARIANTS[name].worstScore}`,
).join(" ")} END`;

// The organizer's views are read with SQL, never by the server, so they declare no columns.

export const games = sqliteView("games", {}).as(
  sql.raw(`SELECT
  matches.id, coalesce(match_games.number, 1) AS number, matches.player, matches.variant,
  nullif(matches.event, '') AS event,
  ${RANKED} AS ranked,
  coalesce(match_games.status, 'live') AS status, match_games.secret,
  coalesce(match_games.guess_count, 0) AS guess_count, match_games.score,
  matches.started_at, match_games.ended_at, match_games.elapsed_ms,
  matches.practice, matches.void_reason
FROM matches
JOIN players ON players.name = matches.player
LEFT JOIN match_games ON match_games.match_id = matches.id
WHERE matches.size = 1 OR matches.status <> 'live'`),
);

export const guesses = sqliteView("guesses", {}).as(
  sql.raw(`SELECT
  matches.id AS game_id, match_games.number AS game_number, matches.player,
  move.key + 1 AS turn,
  json_extract(move.value, '$[0]') AS guess,
  json_extract(move.value, '$[1]') AS right_position,
  json_extract(move.value, '$[2]') AS wrong_position,
  json_extract(move.value, '$[3]') AS elapsed_ms,
  json_extract(move.value, '$[4]') AS pegs
FROM matches
JOIN match_games ON match_games.match_id = matches.id
JOIN json_each(match_games.moves) AS move`),
);

function scoreColumns() {
  return {
    player: text("player").notNull(),
    variant: text("variant", { enum: VARIANT_NAMES }).notNull(),
    event: text("event").notNull(),
    games: integer("games").notNull(),
    wins: integer("wins").notNull(),
    started: integer("started").notNull(),
    live: integer("live").notNull(),
    histogram: text("histogram", { mode: "json" }).$type<Histogram>().notNull(),
    meanMs: real("mean_ms"),
    provisional: integer("provisional", { mode: "boolean" }).notNull(),
    mean: real("mean").notNull(),
    low: real("low"),
    high: real("high"),
  };
}

/**
 * The formula of the standings. `n` is the number of scores in a mean: on the ladder the games
 * counted, and in an event the whole entry, with each game still missing at the worst score.
 */
export const scores = sqliteView("scores", scoreColumns()).as(
  sql.raw(`WITH entries AS (
  SELECT totals.*, events.closes_at, coalesce(events.games, totals.games) AS n,
    ${WORST_SCORE} AS worst
  FROM totals
  JOIN players ON players.name = totals.player
  LEFT JOIN events ON events.slug = totals.event
  WHERE NOT players.hidden
), sums AS (
  SELECT *, score_sum + (n - games) * worst AS total,
    score_square_sum + (n - games) * worst * worst AS squares
  FROM entries WHERE n > 0
), means AS (
  SELECT *, 1.0 * total / n AS mean,
    ${Z_95} * sqrt(1.0 * (n * squares - total * total) / nullif(n * (n - 1), 0) / n) AS margin
  FROM sums
)
SELECT player, variant, event, games, wins, started, live, histogram,
  1.0 * ms_sum / nullif(games, 0) AS mean_ms,
  iif(event = '', games < ${PROVEN_GAMES} OR live * ${GAMES_PER_LIVE_ID} > games,
    closes_at > strftime('%Y-%m-%dT%H:%M:%fZ', 'now')) AS provisional,
  mean, mean - margin AS low, mean + margin AS high
FROM means`),
);

export const standings = sqliteView("standings", {
  rank: integer("rank").notNull(),
  ...scoreColumns(),
}).as(
  sql.raw(`SELECT rank() OVER (
  PARTITION BY event, variant
  ORDER BY provisional, high IS NULL, iif(event = '', coalesce(high, mean), mean)
) AS rank, * FROM scores`),
);

export const leaderboard = sqliteView("leaderboard", {}).as(
  sql.raw(`SELECT rank, player, variant, nullif(event, '') AS event, games, wins, mean, low, high,
  mean_ms, provisional
FROM standings
ORDER BY standings.event, variant, rank, player`),
);
