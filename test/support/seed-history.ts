const MOVES = JSON.stringify(Array.from({ length: 8 }, () => ["123456", 1, 1, 100]));
const PLAYERS = 30;

/** Adds finished single games `from` to `to`, shared among Bot0 to Bot29. Game 1 is S0000001. */
export async function seedHistory(db: D1Database, from: number, to: number): Promise<void> {
  const numbers = `WITH RECURSIVE n(i) AS (SELECT ?1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2),
    seed AS (SELECT CAST(i AS INTEGER) AS i, printf('S%07d', i) AS id, 'Bot' || CAST(i % ${PLAYERS} AS INTEGER) AS player,
      strftime('%Y-%m-%dT%H:%M:%fZ', 1700000000 + i, 'unixepoch') AS at FROM n)`;
  const statements = [
    "INSERT OR IGNORE INTO players (name, created_at) SELECT player, min(at) FROM seed GROUP BY player",
    `INSERT INTO matches (id, player, variant, event, practice, season, size, started_at, expires_at,
       status, ended_at, turn_ms, games, wins, score_sum, score_square_sum, histogram)
     SELECT id, player, 'digits', '', 0, 0, 1, at, at, 'finished', at, '[1,2,3,4,5,6,7,8]', 1, 1, 8, 64, '{"8":1}' FROM seed`,
    `INSERT INTO match_games (match_id, number, status, secret, guess_count, score, ended_at, elapsed_ms, moves)
     SELECT id, 1, 'won', '123456', 8, 8, at, 100, '${MOVES}' FROM seed`,
    `REPLACE INTO totals (event, variant, player, games, wins, score_sum, score_square_sum, histogram, recent, worst)
     SELECT '', 'digits', player, count(*), count(*), 8 * count(*), 64 * count(*), json_object('8', count(*)),
       json_array(json_array(max(ended_at), max(id))), json_array(json_array(8, max(id), 1))
     FROM matches GROUP BY player`,
  ];
  await db.batch(statements.map((sql) => db.prepare(`${numbers} ${sql}`).bind(from, to)));
}
