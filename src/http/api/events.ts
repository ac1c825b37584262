import { createRoute, z } from "@hono/zod-openapi";
import { type Database, openDatabase } from "../../history/database.ts";
import { listEntrants, listEvents, requireEvent } from "../../history/events.ts";
import { listVoidedMatches } from "../../history/matches.ts";
import { type EventTerms, eventPhase } from "../../rules/events.ts";
import { parseSlug } from "../../rules/identifiers.ts";
import { paginate, readCursor } from "../cursor.ts";
import { json, Next, newRouter, pageQuery, refusals } from "./routing.ts";
import { Name, Slug, SlugParam, Time, Variant } from "./shapes.ts";

const EventSummary = z.object({
  slug: Slug,
  variant: Variant,
  games: z.int().describe("For each entrant"),
  minMatch: z.int(),
  opensAt: Time,
  closesAt: Time,
  status: z.enum(["upcoming", "open", "closed"]),
});

export const EventDetail = z
  .object({
    ...EventSummary.shape,
    entrants: z.array(Name),
    progress: z.array(z.object({ player: Name, started: z.int(), ended: z.int() })),
    voided: z.array(
      z.object({
        id: z.string().nullable().describe("Null while the match is live"),
        player: Name,
        games: z.int(),
        reason: z.string(),
        voidedAt: Time,
      }),
    ),
  })
  .openapi("Event");

export const eventRoutes = newRouter();
const tags = ["Standings"];

eventRoutes.openapi(
  createRoute({
    method: "get",
    path: "/events",
    tags,
    summary: "List events",
    request: { query: z.object(pageQuery(50, 200)) },
    responses: {
      200: json(z.object({ events: z.array(EventSummary), next: Next }), "One page, by slug"),
      ...refusals(),
    },
  }),
  async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const rows = await listEvents(
      openDatabase(c.env.DB),
      limit + 1,
      readCursor(cursor, z.string()),
    );
    const { page, next } = paginate(rows, limit, (event) => event.slug);
    return c.json({ events: page.map(withStatus), next }, 200);
  },
);

eventRoutes.openapi(
  createRoute({
    method: "get",
    path: "/events/{slug}",
    tags,
    summary: "Read an event",
    description: "Its terms, each entrant's progress, and any voided matches.",
    request: { params: SlugParam },
    responses: { 200: json(EventDetail, "The event"), ...refusals("not_found") },
  }),
  async (c) => {
    const db = openDatabase(c.env.DB);
    const event = await requireEvent(db, parseSlug(c.req.valid("param").slug));
    return c.json(await describeEvent(db, event, { withHidden: false }), 200);
  },
);

export async function describeEvent(
  db: Database,
  event: EventTerms,
  { withHidden }: { withHidden: boolean },
): Promise<z.infer<typeof EventDetail>> {
  const [everyone, voided] = await Promise.all([
    listEntrants(db, event.slug),
    listVoidedMatches(db, event.slug),
  ]);
  const entrants = everyone.filter(({ hidden }) => withHidden || !hidden);
  return {
    ...withStatus(event),
    entrants: entrants.map(({ player }) => player),
    progress: entrants.map(({ player, started, ended }) => ({ player, started, ended })),
    voided,
  };
}

function withStatus(event: EventTerms): z.infer<typeof EventSummary> {
  return { ...event, status: eventPhase(event, Date.now()) };
}
