import { and, eq, type SQL, sql } from "drizzle-orm";
import type { EventTerms } from "../../game/rules/events.ts";
import { isoTime } from "../../game/rules/time.ts";
import { type Database, type Statement, transact } from "./database.ts";
import { eventTermColumns, unknownEvent } from "./events.ts";
import { notify } from "./notices.ts";
import { events, LADDER, matches, totals } from "./schema.ts";
import { LIVE } from "./views.ts";

/** Closes an event at `now`, unless it has closed already. */
export async function closeEvent(db: Database, slug: string, now: number): Promise<EventTerms> {
  const [closed] = await transact(db, [
    ...expireLiveMatches(db, slug, now),
    db
      .update(events)
      .set({
        // One that has yet to open must still open before it closes.
        opensAt: sql`min(${events.opensAt}, ${isoTime(now - 1)})`,
        closesAt: sql`min(${events.closesAt}, ${isoTime(now)})`,
        version: sql`${events.version} + 1`,
      })
      .where(eq(events.slug, slug))
      .returning(eventTermColumns),
  ]);
  if (!closed) throw unknownEvent();
  return closed;
}

/** Its games become practice, so that no guess is lost and the slug is free. Returns their number. */
export async function cancelEvent(db: Database, slug: string, now: number): Promise<number> {
  // By way of the entrants, because no index lists an event's matches.
  const inEvent = sql`${matches.event} = ${slug}
    AND ${matches.player} IN (SELECT player FROM totals WHERE totals.event = ${slug})`;
  const [, , [played], , , removed] = await db.batch([
    ...expireLiveMatches(db, slug, now),
    db.select({ games: sql<number>`coalesce(sum(size), 0)` }).from(matches).where(inEvent),
    db.update(matches).set({ event: LADDER, practice: true }).where(inEvent),
    db.delete(totals).where(eq(totals.event, slug)),
    db.delete(events).where(eq(events.slug, slug)).returning({ slug: events.slug }),
  ]);
  if (removed.length === 0) throw unknownEvent();
  return played?.games ?? 0;
}

/** Gives a later close to the matches that the present one would cut short, within their lifetime. */
export function extendLiveMatches(
  db: Database,
  { slug, closesAt }: EventTerms,
  laterClose: string,
  lifetimeSeconds: number,
  guard: SQL,
): Statement[] {
  if (laterClose <= closesAt || closesAt <= isoTime(Date.now())) return [];
  const cutShort = sql`${sql.raw(LIVE)} AND ${matches.event} = ${slug} AND ${matches.expiresAt} = ${closesAt} AND ${guard}`;
  const ownEnd = sql`strftime('%Y-%m-%dT%H:%M:%fZ', started_at, ${`${lifetimeSeconds} seconds`})`;
  const expiresAt = sql`iif(sha256 IS NULL, max(expires_at, min(${ownEnd}, ${laterClose})), ${laterClose})`;
  return [notify(db, cutShort), db.update(matches).set({ expiresAt }).where(cutShort)];
}

// An archive needs the expiry in its row to be its own. So even an object that has not had its
// notice yet cannot count a guess from after `now`.
function expireLiveMatches(db: Database, slug: string, now: number): [Statement, Statement] {
  const live = sql`${sql.raw(LIVE)} AND ${matches.event} = ${slug}`;
  return [
    notify(db, live),
    db
      .update(matches)
      .set({ expiresAt: sql`max(${matches.startedAt}, ${isoTime(now)})` })
      .where(and(live, sql`${matches.expiresAt} > ${isoTime(now)}`)),
  ];
}
