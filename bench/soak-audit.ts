import type { PublicStanding } from "../src/api/leaderboard.ts";
import type { Move } from "../src/game/rules/feedback.ts";
import type { LocalServer } from "../test/support/local-server.ts";
import { ask, probe } from "./client.ts";

const IDS_PER_QUERY = 100;

/** Every match whose rows in `guesses` are not exactly the record: lost, changed, doubled or added. */
export async function auditGuesses(
  server: LocalServer,
  record: ReadonlyMap<string, Move[][]>,
): Promise<string[]> {
  const faults: string[] = [];
  const ids = [...record.keys()];
  for (let from = 0; from < ids.length; from += IDS_PER_QUERY) {
    const batch = ids.slice(from, from + IDS_PER_QUERY);
    const rows = await probe<{ id: string; moves: string }[]>(
      server,
      "sql",
      `SELECT game_id AS id,
         group_concat(printf('%d %d %s %d %d', game_number, turn, guess, right_position, wrong_position)) AS moves
       FROM guesses WHERE game_id IN ('${batch.join("', '")}') GROUP BY game_id`,
    );
    const stored = new Map(rows.map(({ id, moves }) => [id, moves.split(",")]));
    for (const id of batch) {
      const found = stored.get(id) ?? [];
      const answered = (record.get(id) ?? []).flatMap((moves, game) =>
        moves.map(
          ({ guess, right, wrong }, turn) => `${game + 1} ${turn + 1} ${guess} ${right} ${wrong}`,
        ),
      );
      if (found.sort().join() === answered.sort().join()) continue;
      faults.push(
        `match ${id}: ${answered.length} guesses were answered, and D1's ${found.length} differ`,
      );
    }
  }
  return faults;
}

export async function auditStandings(server: LocalServer): Promise<string[]> {
  const { standings }: { standings: PublicStanding[] } = JSON.parse(
    await ask(server, "/api/v1/leaderboard?variant=classic"),
  );
  const recount = await probe<
    Pick<PublicStanding, "player" | "games" | "wins" | "mean" | "skill">[]
  >(
    server,
    "sql",
    `SELECT player, count(*) AS games, sum(status = 'won') AS wins, avg(score) AS mean,
       avg(score + luck) AS skill
     FROM games WHERE ranked GROUP BY player`,
  );
  const [shown, counted] = [standings, recount].map((rows) =>
    rows
      .map(
        ({ player, games, wins, mean, skill }) =>
          `${player} ${games} ${wins} ${mean.toFixed(6)} ${skill.toFixed(6)}`,
      )
      .sort()
      .join(),
  );
  const hanging = await probe<unknown[]>(
    server,
    "sql",
    "SELECT player FROM totals WHERE live <> 0",
  );
  return [
    ...(shown === counted && recount.length > 0 ? [] : ["the standings differ from a recount"]),
    ...(hanging.length === 0
      ? []
      : [`the totals of ${hanging.length} players still hold live matches`]),
  ];
}
