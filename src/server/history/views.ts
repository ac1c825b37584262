import { sql } from "drizzle-orm";
import { sqliteView } from "drizzle-orm/sqlite-core";
import { TOO_LUCKY, Z_95 } from "../../game/ranking/figures.ts";
import { GAMES_PER_UNFINISHED, PROVEN_GAMES } from "../../game/ranking/standings.ts";
import { NAMED_GAMES } from "../../game/rules/variants.ts";
import { LUCK_UNITS } from "../../game/skill/luck.ts";

// A partial index serves only a query that spells out its condition, so these take no parameter.
export const LIVE = "matches.status = 'live'";
export const ENDED = "matches.status <> 'live'";

/** Whether a match feeds its player's totals. Needs `matches` joined to `players`. */
export const FEEDS_TOTALS = `NOT matches.practice AND matches.voided_at IS NULL
    AND (matches.event <> '' OR matches.season = players.season)`;

/** Whether an ended game is in its player's totals. Needs `match_games` joined in as well. */
export const COUNTED = `${FEEDS_TOTALS}
    AND (matches.event <> '' OR match_games.guess_count > 0)`;

/** Whether a game counts in standings. */
export const RANKED = `(${ENDED} AND NOT players.hidden
    AND ${COUNTED})`;

/**
 * The games that a ladder player has passed over. Needs `totals` joined to `players`. It is left
 * uncounted where live IDs alone make the player provisional, which bounds the rows that it reads.
 */
export const HELD = `iif(totals.event = '' AND totals.live BETWEEN 1 AND totals.games / ${GAMES_PER_UNFINISHED},
    (SELECT coalesce(sum(matches.size), 0) FROM matches INDEXED BY matches_live
      WHERE ${LIVE} AND matches.event = '' AND matches.practice = 0
        AND matches.player = totals.player AND matches.started_at <= totals.last_started_at
        AND matches.variant = totals.variant AND ${FEEDS_TOTALS}),
    0)`;

/** An exact score ranks only a whole entry, so that a void takes its effect away as well. */
export const EXACT_SCORE = `iif(totals.exact_score IS NOT NULL
    AND totals.games = (SELECT games FROM events WHERE slug = totals.event), totals.exact_score, NULL)`;

const WORST_SCORE = `CASE ${Object.values(NAMED_GAMES)
  .map(({ name, worstScore }) => `WHEN totals.variant = '${name}' THEN ${worstScore}`)
  .join(" ")}
      WHEN totals.variant LIKE '%-cap%' THEN substr(totals.variant, instr(totals.variant, '-cap') + 4) + 1
      ELSE ${NAMED_GAMES.digits.worstScore} END`;

// The organizer's views are read with SQL, never by the server, so they declare no columns.

export const games = sqliteView("games", {}).as(
  sql.raw(`SELECT
  matches.id, coalesce(match_games.number, 1) AS number, matches.player, matches.variant,
  nullif(matches.event, '') AS event,
  ${RANKED} AS ranked,
  coalesce(match_games.status, matches.status) AS status, match_games.secret,
  coalesce(match_games.guess_count, 0) AS guess_count, match_games.score,
  matches.started_at, match_games.ended_at, match_games.elapsed_ms,
  matches.practice, matches.void_reason, match_games.luck / ${LUCK_UNITS}.0 AS luck, players.hidden,
  matches.sha256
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
  json_extract(move.value, '$[4]') AS pegs,
  nullif(matches.event, '') AS event
FROM matches
JOIN match_games ON match_games.match_id = matches.id
JOIN json_each(match_games.moves) AS move`),
);

function margin(sum: string, squares: string): string {
  return `${Z_95} * sqrt(1.0 * max(0, n * ${squares} - ${sum} * ${sum}) / nullif(n * (n - 1), 0) / n)`;
}

/**
 * game/ranking, in SQL; a parity test holds the two together. `n` is the number of scores in a mean:
 * on the ladder the games counted, and in an event the whole entry.
 */
export const scores = sqliteView("scores", {}).as(
  sql.raw(`WITH entries AS (
  SELECT totals.*, events.closes_at, coalesce(events.rank_by, 'skill') AS rank_by,
    coalesce(events.games, totals.games) AS n,
    ${WORST_SCORE} AS worst_score,
    ${HELD} AS held,
    ${EXACT_SCORE} AS exact
  FROM totals
  JOIN players ON players.name = totals.player
  LEFT JOIN events ON events.slug = totals.event
  WHERE NOT players.hidden
), sums AS (
  SELECT *, 1.0 * score_sum + (n - games) * worst_score AS total,
    1.0 * score_square_sum + (n - games) * worst_score * worst_score AS squares
  FROM entries WHERE n > 0
), skill_sums AS (
  SELECT *, total + luck_sum / ${LUCK_UNITS}.0 AS skill_total,
    squares + luck_square_sum / ${LUCK_UNITS ** 2}.0 AS skill_squares
  FROM sums
), means AS (
  SELECT *, coalesce(exact, total / n) AS mean, coalesce(exact, skill_total / n) AS skill,
    iif(exact, 0, ${margin("total", "squares")}) AS margin,
    iif(exact, 0, ${margin("skill_total", "skill_squares")}) AS skill_margin
  FROM skill_sums
)
SELECT player, variant, event, games, wins, started, live, histogram,
  1.0 * ms_sum / nullif(games, 0) AS mean_ms,
  iif(event = '', games < ${PROVEN_GAMES} OR max(live, held) * ${GAMES_PER_UNFINISHED} > games,
    closes_at > strftime('%Y-%m-%dT%H:%M:%fZ', 'now')) AS provisional,
  mean, mean - margin AS low, mean + margin AS high,
  skill, skill - skill_margin AS skill_low, skill + skill_margin AS skill_high,
  exact IS NULL AND luck_sum / ${LUCK_UNITS}.0 > ${TOO_LUCKY} * sqrt(games) AS too_lucky, rank_by,
  exact IS NOT NULL AS exact
FROM means`),
);

function rankBy(figure: string): string {
  return `rank() OVER (PARTITION BY event, variant ORDER BY provisional, high IS NULL, ${figure})`;
}

const BY_SKILL = "iif(event = '', coalesce(skill_high, skill), skill)";
const BY_MEAN = "iif(event = '', coalesce(high, mean), mean)";

export const standings = sqliteView("standings", {}).as(
  sql.raw(`SELECT ${rankBy(`iif(rank_by = 'skill', ${BY_SKILL}, mean)`)} AS rank,
  ${rankBy(BY_SKILL)} AS skill_rank,
  ${rankBy(BY_MEAN)} AS mean_rank, * FROM scores`),
);

export const leaderboard = sqliteView("leaderboard", {}).as(
  sql.raw(`SELECT rank, player, variant, nullif(event, '') AS event, games, wins, mean, low, high,
  mean_ms, provisional, skill, skill_low, skill_high, skill_rank, too_lucky, exact, mean_rank
FROM standings
ORDER BY standings.event, variant, rank, player`),
);
