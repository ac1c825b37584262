import { count, lt, type SQL, sql } from "drizzle-orm";
import { dayOf, isoTime } from "../../game/rules/time.ts";
import { type Database, eachOf, field, type Statement, selectRow, transact } from "./database.ts";
import { addressBudget, matches, notices } from "./schema.ts";
import { LIVE } from "./views.ts";

// A guess never reads D1, so an object must be told when its row changes. The notice is written in
// the batch that makes the change, and stays until the object has had it.

export type Notice = typeof notices.$inferSelect;

const OVERDUE_PER_SWEEP = 1000;

/** Leaves a notice for each row of `matches` that `rows` selects. */
export function notify(db: Database, rows: SQL): Statement {
  const notice = { matchId: sql`${matches.id}`, stamp: crypto.randomUUID() };
  return db
    .insert(notices)
    .select(selectRow(notices, notice, sql`FROM ${matches} WHERE ${rows}`))
    .onConflictDoUpdate({ target: notices.matchId, set: { stamp: notice.stamp } });
}

/** Leaves notices for matches that are live past their time, and deletes what is out of date. */
export async function noticeOverdue(db: Database, now: number): Promise<void> {
  const overdue = sql`${sql.raw(LIVE)} AND ${matches.expiresAt} <= ${isoTime(now)}
    AND ${matches.id} NOT IN (SELECT match_id FROM notices) LIMIT ${OVERDUE_PER_SWEEP}`;
  await db.batch([
    notify(db, overdue),
    db.delete(addressBudget).where(lt(addressBudget.day, dayOf(now))),
  ]);
}

/** In no set order, so that an object that keeps failing holds up no other. */
export function listNotices(db: Database, limit: number): Promise<Notice[]> {
  return db.select().from(notices).orderBy(sql`random()`).limit(limit);
}

/** Returns how many notices are left. */
export async function dropNotices(db: Database, delivered: readonly Notice[]): Promise<number> {
  const listed = sql`SELECT ${field("matchId")}, ${field("stamp")} FROM ${eachOf(delivered)}`;
  const [left] = await transact(db, [
    db.delete(notices).where(sql`(match_id, stamp) IN (${listed})`),
    db.select({ notices: count() }).from(notices),
  ]);
  return left?.notices ?? 0;
}
