-- The empty table `snapshots` has left the schema. The next release drops it: the one before this
-- still clears it, and must go on running during a deploy.
CREATE TABLE `hand_ins` (
	`player` text COLLATE NOCASE NOT NULL,
	`number` integer NOT NULL,
	`of_day` integer NOT NULL,
	`handed_in_at` text NOT NULL,
	`language` text NOT NULL,
	`sha256` text NOT NULL,
	`size` integer NOT NULL,
	`source_base64` text NOT NULL,
	PRIMARY KEY(`player`, `number`),
	FOREIGN KEY (`player`) REFERENCES `players`(`name`) ON UPDATE cascade ON DELETE cascade
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `retired_names` (
	`hash` text PRIMARY KEY NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
DROP INDEX `players_issued`;--> statement-breakpoint
CREATE INDEX `players_issued` ON `players` (`key_hash`) WHERE issued;--> statement-breakpoint
ALTER TABLE `events` ADD `plays_hand_ins` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `sha256` text;--> statement-breakpoint
ALTER TABLE `matches` ADD `reserved` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `cut_off` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `cut_off_luck_sum` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `matches` ADD `cut_off_luck_square_sum` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `matches_cut_off` ON `matches` (`event`,`player`) WHERE cut_off > 0;--> statement-breakpoint
ALTER TABLE `totals` ADD `exact_score` real;--> statement-breakpoint
DROP VIEW `games`;--> statement-breakpoint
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
  matches.practice, matches.void_reason, match_games.luck / 1000.0 AS luck, players.hidden,
  matches.sha256
FROM matches
JOIN players ON players.name = matches.player
LEFT JOIN match_games ON match_games.match_id = matches.id
WHERE matches.size = 1 OR matches.status <> 'live';--> statement-breakpoint
CREATE VIEW `leaderboard` AS SELECT rank, player, variant, nullif(event, '') AS event, games, wins, mean, low, high,
  mean_ms, provisional, skill, skill_low, skill_high, skill_rank, too_lucky, exact, mean_rank
FROM standings
ORDER BY standings.event, variant, rank, player;--> statement-breakpoint
CREATE VIEW `scores` AS WITH entries AS (
  SELECT totals.*, events.closes_at, coalesce(events.rank_by, 'skill') AS rank_by,
    coalesce(events.games, totals.games) AS n,
    CASE WHEN totals.variant = 'digits' THEN 30 WHEN totals.variant = 'nonzero' THEN 30 WHEN totals.variant = 'classic' THEN 11 WHEN totals.variant = 'colors' THEN 6
      WHEN totals.variant LIKE '%-cap%' THEN substr(totals.variant, instr(totals.variant, '-cap') + 4) + 1
      ELSE 30 END AS worst_score,
    iif(totals.event = '' AND totals.live BETWEEN 1 AND totals.games / 50,
    (SELECT coalesce(sum(matches.size), 0) FROM matches INDEXED BY matches_live
      WHERE matches.status = 'live' AND matches.event = '' AND matches.practice = 0
        AND matches.player = totals.player AND matches.started_at <= totals.last_started_at
        AND matches.variant = totals.variant AND NOT matches.practice AND matches.voided_at IS NULL
    AND (matches.event <> '' OR matches.season = players.season)),
    0) AS held,
    iif(totals.exact_score IS NOT NULL
    AND totals.games = (SELECT games FROM events WHERE slug = totals.event), totals.exact_score, NULL) AS exact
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
  SELECT *, coalesce(exact, total / n) AS mean, coalesce(exact, skill_total / n) AS skill,
    iif(exact, 0, 1.96 * sqrt(1.0 * max(0, n * squares - total * total) / nullif(n * (n - 1), 0) / n)) AS margin,
    iif(exact, 0, 1.96 * sqrt(1.0 * max(0, n * skill_squares - skill_total * skill_total) / nullif(n * (n - 1), 0) / n)) AS skill_margin
  FROM skill_sums
)
SELECT player, variant, event, games, wins, started, live, histogram,
  1.0 * ms_sum / nullif(games, 0) AS mean_ms,
  iif(event = '', games < 100 OR max(live, held) * 50 > games,
    closes_at > strftime('%Y-%m-%dT%H:%M:%fZ', 'now')) AS provisional,
  mean, mean - margin AS low, mean + margin AS high,
  skill, skill - skill_margin AS skill_low, skill + skill_margin AS skill_high,
  exact IS NULL AND luck_sum / 1000.0 > 7.8 * sqrt(games) AS too_lucky, rank_by,
  exact IS NOT NULL AS exact
FROM means;--> statement-breakpoint
CREATE VIEW `standings` AS SELECT rank() OVER (PARTITION BY event, variant ORDER BY provisional, high IS NULL, iif(rank_by = 'skill', iif(event = '', coalesce(skill_high, skill), skill), mean)) AS rank,
  rank() OVER (PARTITION BY event, variant ORDER BY provisional, high IS NULL, iif(event = '', coalesce(skill_high, skill), skill)) AS skill_rank,
  rank() OVER (PARTITION BY event, variant ORDER BY provisional, high IS NULL, iif(event = '', coalesce(high, mean), mean)) AS mean_rank, * FROM scores;--> statement-breakpoint
UPDATE `matches` SET (cut_off, cut_off_luck_sum, cut_off_luck_square_sum) = (
  SELECT count(*), coalesce(sum(luck), 0), coalesce(sum(luck * (2000 * score + luck)), 0)
  FROM match_games WHERE match_id = matches.id AND match_games.status = 'expired')
WHERE status = 'expired' AND event <> '';
