import { and, eq, ne, sql } from "drizzle-orm";
import type { ExportedGame } from "../../api/admin-matches.ts";
import { luckInGuesses } from "../../api/report.ts";
import type { Database } from "./database.ts";
import { matches, matchGames, players } from "./schema.ts";
import { RANKED } from "./views.ts";

/** Its moves are left unparsed, because a page may not have room for every game read. */
type ExportRow = Omit<ExportedGame, "moves"> & { guessCount: number; movesJson: string };

/** One page of every ended game, in the order of the primary key. */
export function exportGames(
  db: Database,
  limit: number,
  after: readonly [id: string, number: number] = ["", 0],
): Promise<ExportRow[]> {
  const { id, player, variant, practice, startedAt, voidReason, sha256 } = matches;
  const { matchId, number, status, secret, score, endedAt, elapsedMs, guessCount } = matchGames;
  return db
    .select({
      id,
      number,
      player,
      variant,
      practice,
      startedAt,
      voidReason,
      sha256,
      status,
      secret,
      score,
      endedAt,
      elapsedMs,
      guessCount,
      event: sql<string | null>`nullif(${matches.event}, '')`,
      ranked: sql.raw(RANKED).mapWith(Boolean),
      luck: sql`${matchGames.luck}`.mapWith(luckInGuesses),
      hidden: players.hidden,
      movesJson: sql<string>`${matchGames.moves}`,
    })
    .from(matchGames)
    .innerJoin(matches, eq(id, matchId))
    .innerJoin(players, eq(players.name, player))
    .where(
      and(sql`(${matchId}, ${number}) > (${after[0]}, ${after[1]})`, ne(matches.status, "live")),
    )
    .orderBy(matchId, number)
    .limit(limit);
}
