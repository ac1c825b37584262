import { and, eq, isNotNull, isNull, lte, type SQL, sql } from "drizzle-orm";
import type { VoidedMatch } from "../../api/events.ts";
import { Refusal, unknownGame } from "../../game/rules/refusal.ts";
import { isoTime } from "../../game/rules/time.ts";
import type { News } from "../audience/announce.ts";
import { type Database, type Statement, transact } from "./database.ts";
import { replaceWorstOf } from "./highlights.ts";
import { type MatchRow, ofVisiblePlayer } from "./matches.ts";
import { withoutHiddenNames } from "./reasons.ts";
import { whileFound } from "./rows.ts";
import { matches, matchGames, players } from "./schema.ts";
import { removeMatch } from "./totals.ts";
import { ENDED, LIVE } from "./views.ts";

const LOST_REASON = "Its ending is not in the backup that was restored";

export async function listVoidedMatches(db: Database, slug: string): Promise<VoidedMatch[]> {
  const rows = await db
    .select({
      id: sql<string | null>`iif(${sql.raw(ENDED)}, ${matches.id}, NULL)`,
      player: matches.player,
      games: matches.size,
      voidReason: sql<string>`${matches.voidReason}`,
      voidedAt: sql<string>`${matches.voidedAt}`,
    })
    .from(matches)
    .innerJoin(players, ofVisiblePlayer)
    .where(and(eq(matches.event, slug), isNotNull(matches.voidedAt)))
    .orderBy(matches.voidedAt);
  const shown = await withoutHiddenNames(db, rows);
  return shown.map(({ voidReason, ...row }) => ({ ...row, reason: voidReason }));
}

export function newsOfVoid({ id, player, variant, event }: MatchRow): News {
  return { board: { variant, event: event || null }, player, match: id, isVoid: true };
}

/** Takes a match out of the standings. A second void changes nothing and keeps the first reason. */
export function voidRow(db: Database, row: SQL, reason: string, now: number): Statement[] {
  return [
    removeMatch(db, row),
    db
      .update(matches)
      .set({ voidReason: reason, voidedAt: isoTime(now) })
      .where(and(row, isNull(matches.voidedAt))),
  ];
}

export async function voidMatch(
  db: Database,
  id: string,
  reason: string,
  now: number,
): Promise<MatchRow> {
  const row = eq(matches.id, id);
  const [voided] = await transact(db, [
    ...voidRow(db, row, reason, now),
    replaceWorstOf(db, id),
    db.select().from(matches).where(row),
  ]);
  if (!voided) throw unknownGame();
  return voided;
}

export async function correctVoid(db: Database, id: string, voidReason: string): Promise<MatchRow> {
  const row = eq(matches.id, id);
  const [match] = await transact(db, [
    db
      .update(matches)
      .set({ voidReason })
      .where(and(row, isNotNull(matches.voidedAt))),
    db.select().from(matches).where(row),
  ]);
  if (!match) throw unknownGame();
  if (match.voidedAt) return match;
  throw new Refusal("invalid_request", "this match is not voided, so it has no reason to correct");
}

/**
 * Ends and voids an overdue match that no object holds. It was live in a backup, and ended before
 * that was restored. Returns it, if there was one.
 */
export async function voidLostMatch(
  db: Database,
  id: string,
  now: number,
): Promise<MatchRow | undefined> {
  const row = sql`${eq(matches.id, id)} AND ${sql.raw(LIVE)} AND ${lte(matches.expiresAt, isoTime(now))}`;
  const voided = await transact(db, [
    ...voidRow(db, row, LOST_REASON, now),
    db
      .update(matchGames)
      .set({ status: "expired" })
      .where(and(eq(matchGames.matchId, id), whileFound(row))),
    db
      .update(matches)
      .set({
        status: "expired",
        endedAt: sql`${matches.expiresAt}`,
      })
      .where(row)
      .returning(),
  ]);
  return voided[0];
}
