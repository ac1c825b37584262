import { and, eq, ne, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { type GameSummary, gameSummaryColumns } from "./matches.ts";
import { matches, matchGames, players } from "./schema.ts";
import { RANKED } from "./views.ts";

export interface ExportRow {
  readonly game: GameSummary;
  /** Left unparsed, because a page may not have room for every game read. */
  readonly movesJson: string;
  readonly match: Pick<
    typeof matches.$inferSelect,
    "player" | "variant" | "event" | "practice" | "startedAt" | "voidReason"
  >;
  readonly ranked: boolean;
  readonly hidden: boolean;
}

/** One page of every ended game, in the order of the primary key. */
export function exportGames(
  db: Database,
  limit: number,
  after: readonly [id: string, number: number] = ["", 0],
): Promise<ExportRow[]> {
  const { player, variant, event, practice, startedAt, voidReason } = matches;
  return db
    .select({
      game: gameSummaryColumns,
      movesJson: sql<string>`${matchGames.moves}`,
      match: { player, variant, event, practice, startedAt, voidReason },
      ranked: sql.raw(RANKED).mapWith(Boolean),
      hidden: players.hidden,
    })
    .from(matchGames)
    .innerJoin(matches, eq(matches.id, matchGames.matchId))
    .innerJoin(players, eq(players.name, matches.player))
    .where(
      and(
        sql`(${matchGames.matchId}, ${matchGames.number}) > (${after[0]}, ${after[1]})`,
        ne(matches.status, "live"),
      ),
    )
    .orderBy(matchGames.matchId, matchGames.number)
    .limit(limit);
}
