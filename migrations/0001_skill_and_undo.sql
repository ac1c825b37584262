CREATE TABLE `address_budget` (
	`day` text NOT NULL,
	`address` text NOT NULL,
	`spent` integer NOT NULL,
	PRIMARY KEY(`day`, `address`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `notices` (
	`match_id` text COLLATE NOCASE PRIMARY KEY NOT NULL,
	`stamp` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
DROP INDEX `matches_recent`;--> statement-breakpoint
ALTER TABLE `matches` ADD `luck_sum` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `luck_square_sum` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `owner` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `start_token` text;--> statement-breakpoint
CREATE INDEX `matches_ended` ON `matches` (`player`,`started_at`) WHERE status <> 'live';--> statement-breakpoint
CREATE INDEX `matches_live` ON `matches` (`event`,`practice`,`player`,`started_at`) WHERE status = 'live';--> statement-breakpoint
ALTER TABLE `budget` ADD `issued_spent` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `events` ADD `rank_by` text DEFAULT 'mean' NOT NULL;--> statement-breakpoint
ALTER TABLE `events` ADD `takes_plain_starts` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `events` ADD `archived` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `events` ADD `version` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `match_games` ADD `luck` integer;--> statement-breakpoint
ALTER TABLE `players` ADD `owner` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `players_issued` ON `players` (`name`) WHERE issued;--> statement-breakpoint
ALTER TABLE `totals` ADD `luck_sum` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `totals` ADD `luck_square_sum` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `totals` ADD `last_started_at` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `totals` ADD `recent` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `totals` ADD `worst` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
DROP VIEW `games`;--> statement-breakpoint
DROP VIEW `guesses`;--> statement-breakpoint
DROP VIEW `leaderboard`;--> statement-breakpoint
DROP VIEW `scores`;--> statement-breakpoint
DROP VIEW `standings`;--> statement-breakpoint
CREATE VIEW `games` AS SELECT
  matches.id, coalesce(match_games.number, 1) AS number, matches.player, matches.variant,
  nullif(matches.event, '') AS event,
  (matches.status <> 'live' AND NOT players.hidden
    AND NOT matches.practice AND matches.voided_at IS NULL
    AND (matches.event <> '' OR matches.season = players.season)
    AND (matches.event <> '' OR match_games.guess_count > 0)) AS ranked,
  coalesce(match_games.status, matches.status) AS status, match_games.secret,
  coalesce(match_games.guess_count, 0) AS guess_count, match_games.score,
  matches.started_at, match_games.ended_at, match_games.elapsed_ms,
  matches.practice, matches.void_reason, match_games.luck / 1000.0 AS luck, players.hidden
FROM matches
JOIN players ON players.name = matches.player
LEFT JOIN match_games ON match_games.match_id = matches.id
WHERE matches.size = 1 OR matches.status <> 'live';--> statement-breakpoint
CREATE VIEW `guesses` AS SELECT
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
JOIN json_each(match_games.moves) AS move;--> statement-breakpoint
CREATE VIEW `leaderboard` AS SELECT rank, player, variant, nullif(event, '') AS event, games, wins, mean, low, high,
  mean_ms, provisional, skill, skill_low, skill_high, skill_rank, too_lucky
FROM standings
ORDER BY standings.event, variant, rank, player;--> statement-breakpoint
CREATE VIEW `scores` AS WITH entries AS (
  SELECT totals.*, events.closes_at, coalesce(events.rank_by, 'mean') AS rank_by,
    coalesce(events.games, totals.games) AS n,
    CASE totals.variant WHEN 'digits' THEN 30 WHEN 'nonzero' THEN 30 WHEN 'classic' THEN 11 WHEN 'colors' THEN 6 END AS worst_score,
    iif(totals.event = '' AND totals.live BETWEEN 1 AND totals.games / 50,
    (SELECT coalesce(sum(matches.size), 0) FROM matches INDEXED BY matches_live
      WHERE matches.status = 'live' AND matches.event = '' AND matches.practice = 0
        AND matches.player = totals.player AND matches.started_at <= totals.last_started_at
        AND matches.variant = totals.variant AND NOT matches.practice AND matches.voided_at IS NULL
    AND (matches.event <> '' OR matches.season = players.season)),
    0) AS held
  FROM totals
  JOIN players ON players.name = totals.player
  LEFT JOIN events ON events.slug = totals.event
  WHERE NOT players.hidden
), sums AS (
  SELECT *, 1.0 * score_sum + (n - games) * worst_score AS total,
    1.0 * score_square_sum + (n - games) * worst_score * worst_score AS squares
  FROM entries WHERE n > 0
), skill_sums AS (
  SELECT *, total + luck_sum / 1000.0 AS skill_total,
    squares + luck_square_sum / 1000000.0 AS skill_squares
  FROM sums
), means AS (
  SELECT *, total / n AS mean, skill_total / n AS skill,
    1.96 * sqrt(1.0 * max(0, n * squares - total * total) / nullif(n * (n - 1), 0) / n) AS margin,
    1.96 * sqrt(1.0 * max(0, n * skill_squares - skill_total * skill_total) / nullif(n * (n - 1), 0) / n) AS skill_margin
  FROM skill_sums
)
SELECT player, variant, event, games, wins, started, live, histogram,
  1.0 * ms_sum / nullif(games, 0) AS mean_ms,
  iif(event = '', games < 100 OR max(live, held) * 50 > games,
    closes_at > strftime('%Y-%m-%dT%H:%M:%fZ', 'now')) AS provisional,
  mean, mean - margin AS low, mean + margin AS high,
  skill, skill - skill_margin AS skill_low, skill + skill_margin AS skill_high,
  luck_sum / 1000.0 > 7.8 * sqrt(games) AS too_lucky, rank_by
FROM means;--> statement-breakpoint
CREATE VIEW `standings` AS SELECT rank() OVER (
  PARTITION BY event, variant
  ORDER BY provisional, high IS NULL,
    iif(event = '', coalesce(high, mean), iif(rank_by = 'skill', skill, mean))
) AS rank, rank() OVER (
  PARTITION BY event, variant
  ORDER BY provisional, high IS NULL, iif(event = '', coalesce(skill_high, skill), skill)
) AS skill_rank, * FROM scores;--> statement-breakpoint
DELETE FROM `snapshots`;--> statement-breakpoint
UPDATE `totals` SET
  recent = (SELECT json_group_array(json_array(ended_at, id)) FROM (SELECT * FROM (
    SELECT matches.ended_at, matches.id FROM matches
    JOIN players ON players.name = matches.player
    WHERE matches.player = totals.player AND matches.event = totals.event
      AND matches.variant = totals.variant AND matches.status <> 'live' AND NOT matches.practice
      AND (matches.event <> '' OR matches.season = players.season)
    ORDER BY matches.ended_at DESC LIMIT 8) ORDER BY ended_at)),
  worst = (SELECT json_group_array(json_array(score, id, number)) FROM (
    SELECT match_games.score, matches.id, match_games.number FROM matches
    JOIN players ON players.name = matches.player
    JOIN match_games ON match_games.match_id = matches.id
    WHERE matches.player = totals.player AND matches.event = totals.event
      AND matches.variant = totals.variant AND matches.status <> 'live' AND NOT matches.practice
      AND matches.voided_at IS NULL
      AND (matches.event <> '' OR (matches.season = players.season AND match_games.guess_count > 0))
    ORDER BY score DESC LIMIT 5));
