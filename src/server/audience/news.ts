import { and, inArray, isNotNull, sql } from "drizzle-orm";
import type { Board } from "../../game/ranking/standings.ts";
import { type Database, eachOf } from "../history/database.ts";
import { matches, totals } from "../history/schema.ts";

/** What has changed in history, and so which pages must hear of it. */
export type News = MatchNews | PlayersNews | { readonly event: string } | "everything";

/** A match has started or ended, or with `isVoid` it has been voided or its reason corrected. */
export interface MatchNews {
  readonly board: Board;
  readonly player: string;
  readonly match: string;
  readonly isVoid?: boolean;
}

/** Players have been renamed, hidden, erased, restarted or given keys. */
export interface PlayersNews {
  readonly players: readonly string[];
  /** Those that show their names. */
  readonly boards: readonly Board[];
}

/** Call it before the change, which may take the names out of history. */
export async function newsOfPlayers(db: Database, players: readonly string[]): Promise<News> {
  const names = sql`(SELECT value FROM ${eachOf(players)})`;
  const mentioned = sql`EXISTS (SELECT 1 FROM ${eachOf(players)}
    WHERE instr(lower(${matches.voidReason}), lower(value)))`;
  const rows = await db
    .select({ variant: totals.variant, event: totals.event })
    .from(totals)
    .where(inArray(totals.player, names))
    .union(
      db
        .select({ variant: matches.variant, event: matches.event })
        .from(matches)
        .where(and(isNotNull(matches.voidedAt), mentioned)),
    );
  return { players, boards: rows.map(({ variant, event }) => ({ variant, event: event || null })) };
}
