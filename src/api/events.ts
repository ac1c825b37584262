import { z } from "@hono/zod-openapi";
import { EVENT_PHASES } from "../game/rules/events.ts";
import { ok, route } from "./declare.ts";
import { Measure, Name, Next, pageFields, Slug, Time, Variant } from "./fields.ts";

export const EventSummary = z.object({
  slug: Slug,
  variant: Variant,
  games: z.int().describe("For each entrant"),
  minMatch: z.int(),
  opensAt: Time,
  closesAt: Time,
  status: z.enum(EVENT_PHASES),
  rankBy: Measure,
  takesPlainStarts: z
    .boolean()
    .describe("An entrant's `newgame`, with its key and no other game named, is one of its games"),
  playsHandIns: z.boolean().describe("`opensAt` is the deadline for hand-ins"),
  archived: z.boolean().describe("Off the front page"),
});
export type EventSummary = z.infer<typeof EventSummary>;

const VoidedMatch = z.object({
  id: z.string().nullable().describe("Null while the match is live"),
  player: Name,
  games: z.int(),
  reason: z.string(),
  voidedAt: Time,
});
export type VoidedMatch = z.infer<typeof VoidedMatch>;

export const EventDetail = z
  .object({
    ...EventSummary.shape,
    entrants: z.array(Name),
    progress: z.array(z.object({ player: Name, started: z.int(), ended: z.int() })),
    voided: z.array(VoidedMatch),
  })
  .openapi("Event");
export type EventDetail = z.infer<typeof EventDetail>;

export const listEvents = route("GET /events", {
  summary: "List events",
  query: z.object(pageFields(50, 200)),
  reply: ok(z.object({ events: z.array(EventSummary), next: Next }), "One page, by slug"),
});

export const readEvent = route("GET /events/{slug}", {
  summary: "Read an event",
  description: "Its terms, each entrant's progress, and any voided matches.",
  reply: ok(EventDetail, "The event"),
});
