import { and, desc, eq, getTableColumns, gte, isNotNull, isNull, ne, sql } from "drizzle-orm";
import { unknownGame } from "../rules/refusal.ts";
import { isoTime } from "../rules/time.ts";
import type { Database } from "./database.ts";
import { LADDER, matches, matchGames, players, snapshots } from "./schema.ts";
import type { Board } from "./standings.ts";
import { removeMatch } from "./totals.ts";

export type MatchRow = typeof matches.$inferSelect;
export type GameRow = typeof matchGames.$inferSelect;
export type GameSummary = Omit<GameRow, "moves">;

const { moves: _moves, ...summaryColumns } = getTableColumns(matchGames);
export const gameSummaryColumns = summaryColumns;

export interface VoidedMatch {
  /** Null while the match is live. */
  readonly id: string | null;
  readonly player: string;
  readonly games: number;
  readonly reason: string;
  readonly voidedAt: string;
}

const ended = ne(matches.status, "live");
const ofVisiblePlayer = and(eq(players.name, matches.player), eq(players.hidden, false));

/** An ended match of a visible player: all that the public may see. */
export function findPublicMatch(db: Database, id: string): Promise<MatchRow | undefined> {
  return db
    .select(getTableColumns(matches))
    .from(matches)
    .innerJoin(players, ofVisiblePlayer)
    .where(and(eq(matches.id, id), ended))
    .get();
}

export function findGame(db: Database, id: string, number: number): Promise<GameRow | undefined> {
  return db
    .select()
    .from(matchGames)
    .where(and(eq(matchGames.matchId, id), eq(matchGames.number, number)))
    .get();
}

export function listGames(
  db: Database,
  matchId: string,
  firstNumber: number,
  limit: number,
): Promise<GameSummary[]> {
  return db
    .select(gameSummaryColumns)
    .from(matchGames)
    .where(and(eq(matchGames.matchId, matchId), gte(matchGames.number, firstNumber)))
    .orderBy(matchGames.number)
    .limit(limit);
}

/** Newest first. */
export function listPlayerMatches(
  db: Database,
  player: string,
  page: { limit: number; withLive: boolean; before?: readonly [startedAt: string, id: string] },
): Promise<MatchRow[]> {
  const { limit, withLive, before } = page;
  return db
    .select()
    .from(matches)
    .where(
      and(
        eq(matches.player, player),
        withLive ? undefined : ended,
        before && sql`(${matches.startedAt}, ${matches.id}) < (${before[0]}, ${before[1]})`,
      ),
    )
    .orderBy(desc(matches.startedAt), desc(matches.id))
    .limit(limit);
}

export async function listRecentMatches(
  db: Database,
  board: Board,
  limit: number,
): Promise<MatchRow[]> {
  // Hidden players are dropped after the limit, so that their games cannot lengthen the read.
  const rows = await db
    .select({ row: matches, hidden: players.hidden })
    .from(matches)
    .innerJoin(players, eq(players.name, matches.player))
    .where(
      and(
        eq(matches.event, board.event ?? LADDER),
        eq(matches.variant, board.variant),
        sql`ended_at IS NOT NULL AND practice = 0`,
      ),
    )
    .orderBy(desc(matches.endedAt))
    .limit(limit);
  return rows.filter(({ hidden }) => !hidden).map(({ row }) => row);
}

export function listVoidedMatches(db: Database, slug: string): Promise<VoidedMatch[]> {
  return db
    .select({
      id: sql<string | null>`iif(${ended}, ${matches.id}, NULL)`,
      player: matches.player,
      games: matches.size,
      reason: sql<string>`${matches.voidReason}`,
      voidedAt: sql<string>`${matches.voidedAt}`,
    })
    .from(matches)
    .innerJoin(players, ofVisiblePlayer)
    .where(and(eq(matches.event, slug), isNotNull(matches.voidedAt)))
    .orderBy(matches.voidedAt);
}

/** Takes a match out of the standings. A second void changes nothing and keeps the first reason. */
export async function voidMatch(
  db: Database,
  id: string,
  reason: string,
  now: number,
): Promise<MatchRow> {
  const row = eq(matches.id, id);
  const [, , , [voided]] = await db.batch([
    removeMatch(db, row),
    db
      .update(matches)
      .set({ voidReason: reason, voidedAt: isoTime(now) })
      .where(and(row, isNull(matches.voidedAt))),
    db.delete(snapshots),
    db.select().from(matches).where(row),
  ]);
  if (!voided) throw unknownGame();
  return voided;
}
