import { and, eq, type SQL, sql } from "drizzle-orm";
import {
  checkPlan,
  type EventPlan,
  type EventTerms,
  findUnfairChange,
  namesMissingFrom,
  suitsPlainStarts,
} from "../../game/rules/events.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { type Database, eachOf, type Statement, selectRow, transact } from "./database.ts";
import { extendLiveMatches } from "./event-endings.ts";
import { eventTermColumns, listEntrants, unknownEvent } from "./events.ts";
import { events, players, totals } from "./schema.ts";

export type Amendment = Partial<Omit<EventPlan, "slug">> & {
  readonly addEntrants?: readonly string[];
};

export async function createEvent(db: Database, plan: EventPlan): Promise<void> {
  checkPlan(plan);
  await requireClaimed(db, plan.entrants);
  const isNew = sql`NOT EXISTS (SELECT 1 FROM ${events} WHERE ${events.slug} = ${plan.slug})`;
  const created = await transact(db, [
    enter(db, plan, plan.entrants, isNew),
    db.insert(events).values(plan).onConflictDoNothing().returning({ slug: events.slug }),
  ]);
  if (created.length > 0) return;
  throw new Refusal("name_taken", `the event ${plan.slug} exists; amend it, or pick another slug`);
}

/** An amendment that another change or a first start overtakes is checked again from the top. */
export async function amendEvent(
  db: Database,
  slug: string,
  amendment: Amendment,
  lifetimeSeconds: number,
  attemptsLeft = 5,
): Promise<EventTerms> {
  const { addEntrants = [], ...changes } = amendment;
  const found = await db
    .select({ terms: eventTermColumns, version: events.version, started: hasStarted(slug) })
    .from(events)
    .where(eq(events.slug, slug))
    .get();
  if (!found) throw unknownEvent();
  const entrants = (await listEntrants(db, slug)).map(({ player }) => player);
  const before = { ...found.terms, entrants };
  const listed = changes.entrants ?? entrants;
  const terms = { ...before, ...changes };
  const suits = suitsPlainStarts(terms);
  const unasked = suits === suitsPlainStarts(before) ? before.takesPlainStarts : suits;
  const takesPlainStarts = !terms.playsHandIns && (changes.takesPlainStarts ?? unasked);
  const after = {
    ...terms,
    takesPlainStarts,
    entrants: [...listed, ...namesMissingFrom(listed, addEntrants)],
  };

  const unfair = findUnfairChange(before, after);
  if (unfair && found.started)
    throw new Refusal("invalid_request", `a game has started, so ${unfair}`);
  checkPlan(after);
  const added = namesMissingFrom(entrants, after.entrants);
  await requireClaimed(db, added);

  const asRead = sql`EXISTS (SELECT 1 FROM events WHERE slug = ${slug} AND version = ${found.version})
    AND NOT ${unfair ? hasStarted(slug) : sql`false`}`;
  const inEvent = and(eq(totals.event, slug), asRead);
  const dropped = eachOf(namesMissingFrom(after.entrants, entrants));
  const [amended] = await transact(db, [
    db.delete(totals).where(and(inEvent, sql`player IN (SELECT value FROM ${dropped})`)),
    db
      .update(totals)
      // Other terms may make another hand-in count, or score it differently.
      .set({ variant: after.variant, exactScore: null })
      .where(
        and(inEvent, sql`(variant <> ${after.variant} OR (${Number(!!unfair)} AND exact_score))`),
      ),
    enter(db, after, added, asRead),
    ...extendLiveMatches(db, before, after.closesAt, lifetimeSeconds, asRead),
    db
      .update(events)
      .set({ ...changes, takesPlainStarts, version: found.version + 1 })
      .where(and(eq(events.slug, slug), asRead))
      .returning(eventTermColumns),
  ]);
  if (amended) return amended;
  if (attemptsLeft > 1) return amendEvent(db, slug, amendment, lifetimeSeconds, attemptsLeft - 1);
  throw new Refusal("unavailable", "other changes to this event keep arriving; try again", 1);
}

/** A void returns its slots, but its game did start. */
function hasStarted(slug: string): SQL<number> {
  return sql`(EXISTS (SELECT 1 FROM totals WHERE event = ${slug} AND started > 0)
    OR EXISTS (SELECT 1 FROM matches WHERE event = ${slug} AND voided_at IS NOT NULL))`;
}

function enter(db: Database, event: EventTerms, names: readonly string[], guard: SQL): Statement {
  const row = { event: event.slug, variant: event.variant, player: sql`${players.name}` };
  const source = sql`FROM ${eachOf(names)} JOIN ${players} ON ${players.name} = value WHERE ${guard}`;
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
