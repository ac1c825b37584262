import { and, desc, eq, getTableColumns, gt, lt, lte } from "drizzle-orm";
import type { Entry } from "../../api/hand-ins.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { isoTime } from "../../game/rules/time.ts";
import type { Database } from "./database.ts";
import { events, players, totals } from "./schema.ts";

const { version: _version, ...termColumns } = getTableColumns(events);
export const eventTermColumns = termColumns;

export function unknownEvent(): Refusal {
  return new Refusal("not_found", "no event has this name; /api/v1/events lists them");
}

export async function requireEvent(db: Database, slug: string): Promise<EventTerms> {
  const event = await db.select(termColumns).from(events).where(eq(events.slug, slug)).get();
  if (!event) throw unknownEvent();
  return event;
}

export function listEvents(db: Database, limit: number, afterSlug = ""): Promise<EventTerms[]> {
  return db
    .select(termColumns)
    .from(events)
    .where(gt(events.slug, afterSlug))
    .orderBy(events.slug)
    .limit(limit);
}

/** For the front page, so without the archived ones. */
export function latestEvents(db: Database, limit: number): Promise<EventTerms[]> {
  return db
    .select(termColumns)
    .from(events)
    .where(eq(events.archived, false))
    .orderBy(desc(events.closesAt))
    .limit(limit);
}

/** The open events that would take a plain start from this player, the first to close first. */
export function listTakingPlainStarts(
  db: Database,
  player: string,
  now: number,
): Promise<EventTerms[]> {
  return db
    .select(termColumns)
    .from(totals)
    .innerJoin(events, eq(events.slug, totals.event))
    .where(
      and(
        eq(totals.player, player),
        eq(events.takesPlainStarts, true),
        lte(events.opensAt, isoTime(now)),
        gt(events.closesAt, isoTime(now)),
        lt(totals.started, events.games),
      ),
    )
    .orderBy(events.closesAt, events.slug);
}

export function listEntrants(
  db: Database,
  slug: string,
): Promise<Pick<Entry, "player" | "hidden" | "started" | "ended">[]> {
  return db
    .select({
      player: totals.player,
      hidden: players.hidden,
      started: totals.started,
      ended: totals.games,
    })
    .from(totals)
    .innerJoin(players, eq(players.name, totals.player))
    .where(eq(totals.event, slug))
    .orderBy(totals.player);
}
