import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import {
  checkAmendment,
  checkPlan,
  droppedEntrants,
  type EventPlan,
  type EventTerms,
} from "../rules/events.ts";
import { Refusal } from "../rules/refusal.ts";
import { type Database, eachOf, type Statement, selectRow } from "./database.ts";
import { events, players, totals } from "./schema.ts";

export interface Entrant {
  readonly player: string;
  readonly hidden: boolean;
  readonly started: number;
  readonly ended: number;
}

export type Amendment = Partial<Omit<EventPlan, "slug">> & {
  readonly addEntrants?: readonly string[];
};

export async function requireEvent(db: Database, slug: string): Promise<EventTerms> {
  const event = await db.select().from(events).where(eq(events.slug, slug)).get();
  if (event) return event;
  throw new Refusal("not_found", "no event has this name; /api/v1/events lists them");
}

export function listEvents(db: Database, limit: number, afterSlug = ""): Promise<EventTerms[]> {
  return db
    .select()
    .from(events)
    .where(gt(events.slug, afterSlug))
    .orderBy(events.slug)
    .limit(limit);
}

export function latestEvents(db: Database, limit: number): Promise<EventTerms[]> {
  return db.select().from(events).orderBy(sql`${events.closesAt} DESC`).limit(limit);
}

export function listEntrants(db: Database, slug: string): Promise<Entrant[]> {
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

export async function createEvent(db: Database, plan: EventPlan): Promise<void> {
  checkPlan(plan);
  await requireClaimed(db, plan.entrants);
  const isNew = sql`NOT EXISTS (SELECT 1 FROM ${events} WHERE ${events.slug} = ${plan.slug})`;
  const [, created] = await db.batch([
    enter(db, plan, isNew),
    db.insert(events).values(plan).onConflictDoNothing().returning({ slug: events.slug }),
  ]);
  if (created.length > 0) return;
  throw new Refusal("name_taken", `the event ${plan.slug} exists; amend it, or pick another slug`);
}

export async function amendEvent(
  db: Database,
  slug: string,
  { addEntrants = [], ...changes }: Amendment,
  now: number,
): Promise<EventTerms> {
  const terms = await requireEvent(db, slug);
  const before = { ...terms, entrants: (await listEntrants(db, slug)).map(({ player }) => player) };
  const entrants = distinct([...(changes.entrants ?? before.entrants), ...addEntrants]);
  const after = { ...before, ...changes, entrants };
  checkAmendment(before, after, now);
  await requireClaimed(db, entrants);

  // Two amendments may race, so each writes only the terms and the entrants that it changes.
  const dropped = droppedEntrants(before, after);
  const inEvent = eq(totals.event, slug);
  const [[amended]] = await db.batch([
    db
      .update(events)
      .set({ slug, ...changes })
      .where(eq(events.slug, slug))
      .returning(),
    db.delete(totals).where(and(inEvent, sql`player IN (SELECT value FROM ${eachOf(dropped)})`)),
    db
      .update(totals)
      .set({ variant: after.variant })
      .where(and(inEvent, sql`variant <> ${after.variant}`)),
    enter(db, after, sql`true`),
  ]);
  return amended ?? terms;
}

function enter(db: Database, plan: EventPlan, guard: SQL): Statement {
  const row = { event: plan.slug, variant: plan.variant, player: sql`${players.name}` };
  const source = sql`FROM ${eachOf(plan.entrants)} JOIN ${players} ON ${players.name} = value
    WHERE ${guard}`;
  return db
    .insert(totals)
    .select(selectRow(totals, row, source))
    .onConflictDoNothing();
}

async function requireClaimed(db: Database, names: readonly string[]): Promise<void> {
  const unclaimed = await db
    .select({ name: sql<string>`value` })
    .from(sql`${eachOf(names)} LEFT JOIN ${players} ON ${players.name} = value`)
    .where(sql`${players.keyHash} IS NULL`)
    .limit(10);
  if (unclaimed.length === 0) return;
  throw new Refusal(
    "invalid_request",
    `every entrant needs a key, and there is none for ${unclaimed.map(({ name }) => name).join(", ")}; issue keys first`,
  );
}

function distinct(names: readonly string[]): string[] {
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}
