import { and, desc, eq, getTableColumns, or, sql } from "drizzle-orm";
import type { Match } from "../../game/rules/match.ts";
import type { Database } from "./database.ts";
import { withoutHiddenNames } from "./reasons.ts";
import { rowOf } from "./rows.ts";
import { matches, matchGames, players } from "./schema.ts";
import { ENDED } from "./views.ts";

export type MatchRow = typeof matches.$inferSelect;
export type GameRow = typeof matchGames.$inferSelect;
export type GameSummary = Omit<GameRow, "moves">;

const { moves: _moves, ...summaryColumns } = getTableColumns(matchGames);
export const gameSummaryColumns = summaryColumns;

const ended = sql.raw(ENDED);
export const ofVisiblePlayer = and(eq(players.name, matches.player), eq(players.hidden, false));

/** What history says of an object's match. Undefined once its player has been erased. */
export function findOwnRow(db: Database, match: Match): Promise<MatchRow | undefined> {
  return db.select().from(matches).where(rowOf(match)).get();
}

/** An ended match of a visible player: all that the public may see. */
export async function findPublicMatch(db: Database, id: string): Promise<MatchRow | undefined> {
  const rows = await db
    .select(getTableColumns(matches))
    .from(matches)
    .innerJoin(players, ofVisiblePlayer)
    .where(and(eq(matches.id, id), ended));
  return (await withoutHiddenNames(db, rows))[0];
}

export function findGame(db: Database, id: string, number: number): Promise<GameRow | undefined> {
  return db
    .select()
    .from(matchGames)
    .where(and(eq(matchGames.matchId, id), eq(matchGames.number, number)))
    .get();
}

export interface MatchPage {
  readonly limit: number;
  readonly before?: readonly [startedAt: string, id: string];
  /** Adds live matches: all of them, or those that one owner of the name started. */
  readonly live?: "all" | { readonly owner: number };
}

/** Newest first. */
export async function listPlayerMatches(
  db: Database,
  player: string,
  { limit, before, live }: MatchPage,
): Promise<MatchRow[]> {
  const rows = await db
    .select()
    .from(matches)
    .where(
      and(
        eq(matches.player, player),
        live === "all" ? undefined : or(ended, live && eq(matches.owner, live.owner)),
        before && sql`(${matches.startedAt}, ${matches.id}) < (${before[0]}, ${before[1]})`,
      ),
    )
    .orderBy(desc(matches.startedAt), desc(matches.id))
    .limit(limit);
  return withoutHiddenNames(db, rows);
}
