CREATE TABLE `budget` (
	`day` text PRIMARY KEY NOT NULL,
	`spent` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `events` (
	`slug` text PRIMARY KEY NOT NULL,
	`variant` text NOT NULL,
	`games` integer NOT NULL,
	`min_match` integer NOT NULL,
	`opens_at` text NOT NULL,
	`closes_at` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `match_games` (
	`match_id` text COLLATE NOCASE NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`secret` text,
	`guess_count` integer NOT NULL,
	`score` integer,
	`ended_at` text,
	`elapsed_ms` integer,
	`moves` text NOT NULL,
	PRIMARY KEY(`match_id`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `matches` (
	`id` text COLLATE NOCASE PRIMARY KEY NOT NULL,
	`player` text COLLATE NOCASE NOT NULL,
	`variant` text NOT NULL,
	`event` text NOT NULL,
	`practice` integer NOT NULL,
	`season` integer NOT NULL,
	`size` integer NOT NULL,
	`started_at` text NOT NULL,
	`expires_at` text NOT NULL,
	`status` text DEFAULT 'live' NOT NULL,
	`ended_at` text,
	`turn_ms` text DEFAULT '[]' NOT NULL,
	`void_reason` text,
	`voided_at` text,
	`games` integer DEFAULT 0 NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`score_sum` integer DEFAULT 0 NOT NULL,
	`score_square_sum` integer DEFAULT 0 NOT NULL,
	`ms_sum` integer DEFAULT 0 NOT NULL,
	`histogram` text DEFAULT '{}' NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `matches_by_player` ON `matches` (`player`,`started_at`);--> statement-breakpoint
CREATE INDEX `matches_recent` ON `matches` (`event`,`variant`,`ended_at`) WHERE ended_at IS NOT NULL AND practice = 0;--> statement-breakpoint
CREATE INDEX `matches_voided` ON `matches` (`event`,`voided_at`) WHERE voided_at IS NOT NULL;--> statement-breakpoint
CREATE TABLE `players` (
	`name` text COLLATE NOCASE PRIMARY KEY NOT NULL,
	`created_at` text NOT NULL,
	`key_hash` text,
	`issued` integer DEFAULT false NOT NULL,
	`hidden` integer DEFAULT false NOT NULL,
	`season` integer DEFAULT 0 NOT NULL,
	`restarted_at` text,
	`budget_day` text,
	`budget_spent` integer DEFAULT 0 NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `snapshots` (
	`page` text PRIMARY KEY NOT NULL,
	`taken_at` integer NOT NULL,
	`html` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `totals` (
	`event` text NOT NULL,
	`variant` text NOT NULL,
	`player` text COLLATE NOCASE NOT NULL,
	`started` integer DEFAULT 0 NOT NULL,
	`live` integer DEFAULT 0 NOT NULL,
	`games` integer DEFAULT 0 NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`score_sum` integer DEFAULT 0 NOT NULL,
	`score_square_sum` integer DEFAULT 0 NOT NULL,
	`ms_sum` integer DEFAULT 0 NOT NULL,
	`histogram` text DEFAULT '{}' NOT NULL,
	PRIMARY KEY(`event`, `variant`, `player`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `totals_by_player` ON `totals` (`player`);--> statement-breakpoint
CREATE VIEW `games` AS SELECT
  matches.id, coalesce(match_games.number, 1) AS number, matches.player, matches.variant,
  nullif(matches.event, '') AS event,
  (matches.status <> 'live' AND NOT players.hidden
    AND NOT matches.practice AND matches.voided_at IS NULL
    AND (matches.event <> '' OR matches.season = players.season)
    AND (matches.event <> '' OR match_games.guess_count > 0)) AS ranked,
  coalesce(match_games.status, 'live') AS status, match_games.secret,
  coalesce(match_games.guess_count, 0) AS guess_count, match_games.score,
  matches.started_at, match_games.ended_at, match_games.elapsed_ms,
  matches.practice, matches.void_reason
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
  json_extract(move.value, '$[4]') AS pegs
FROM matches
JOIN match_games ON match_games.match_id = matches.id
JOIN json_each(match_games.moves) AS move;--> statement-breakpoint
CREATE VIEW `leaderboard` AS SELECT rank, player, variant, nullif(event, '') AS event, games, wins, mean, low, high,
  mean_ms, provisional
FROM standings
ORDER BY standings.event, variant, rank, player;--> statement-breakpoint
CREATE VIEW `scores` AS WITH entries AS (
  SELECT totals.*, events.closes_at, coalesce(events.games, totals.games) AS n,
    CASE totals.variant WHEN 'digits' THEN 30 WHEN 'nonzero' THEN 30 WHEN 'classic' THEN 11 WHEN 'colors' THEN 6 END AS worst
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
    1.96 * sqrt(1.0 * (n * squares - total * total) / nullif(n * (n - 1), 0) / n) AS margin
  FROM sums
)
SELECT player, variant, event, games, wins, started, live, histogram,
  1.0 * ms_sum / nullif(games, 0) AS mean_ms,
  iif(event = '', games < 100 OR live * 50 > games,
    closes_at > strftime('%Y-%m-%dT%H:%M:%fZ', 'now')) AS provisional,
  mean, mean - margin AS low, mean + margin AS high
FROM means;--> statement-breakpoint
CREATE VIEW `standings` AS SELECT rank() OVER (
  PARTITION BY event, variant
  ORDER BY provisional, high IS NULL, iif(event = '', coalesce(high, mean), mean)
) AS rank, * FROM scores;