import { createRoute, z } from "@hono/zod-openapi";
import { MAX_ENTRANTS, MAX_EVENT_GAMES } from "../game/rules/events.ts";
import { MAX_MATCH_GAMES } from "../game/rules/match.ts";
import { isoTime } from "../game/rules/time.ts";
import { body, FOR_ORGANIZER, json, refusals } from "./declare.ts";
import { EventDetail } from "./events.ts";
import { MeasureChoice, Pending, Slug, SlugParam, strings, Variant } from "./fields.ts";

const TIME_FORM = "must be a date and time with a zone, such as 2027-03-01T09:00:00+01:00";

const ZonedTime = z
  .string()
  // Seconds are optional to people, and required by the format's check.
  .overwrite((text) => text.trim().replace(/(T\d\d:\d\d)(?=[Z+-])/, "$1:00"))
  .check(z.iso.datetime({ offset: true, error: TIME_FORM }))
  .regex(/^[12]/, TIME_FORM)
  .transform((text) => isoTime(Date.parse(text)))
  .openapi({ type: "string", format: "date-time", example: "2027-03-01T09:00:00Z" });

const NewEvent = z.strictObject({
  slug: Slug,
  variant: Variant.describe("The server's default unless given").optional(),
  games: z.int().min(1).max(MAX_EVENT_GAMES).describe("For each entrant").openapi({ example: 100 }),
  opensAt: ZonedTime,
  closesAt: ZonedTime.openapi({ example: "2027-03-01T11:00:00Z" }),
  entrants: strings(MAX_ENTRANTS)
    .describe("The whole list; every name needs a key")
    .openapi({ example: ["MazingerZ"] }),
  minMatch: z
    .int()
    .min(1)
    .max(MAX_MATCH_GAMES)
    .describe("The smallest start; 1 unless given")
    .optional(),
  rankBy: MeasureChoice.describe("`skill` unless given").optional(),
  takesPlainStarts: z
    .boolean()
    .describe("Counts an entrant's plain `newgame`; true unless `minMatch` is over 1")
    .optional(),
  playsHandIns: z
    .boolean()
    .describe("The opening is the deadline for hand-ins, which the admin token alone then plays")
    .optional(),
});
export type NewEvent = z.infer<typeof NewEvent>;

const EventChanges = NewEvent.omit({ slug: true })
  .extend({
    addEntrants: strings(MAX_ENTRANTS).describe("Names to add"),
    archived: z.boolean().describe("Off the front page; its own page and results stay"),
  })
  .partial();
export type EventChanges = z.infer<typeof EventChanges>;

const PlannedEvent = z.object({
  ...EventDetail.shape,
  warnings: z.array(z.string()).describe("Ways in which these terms may not fit a Free day"),
});
export type PlannedEvent = z.infer<typeof PlannedEvent>;

export const createEvent = createRoute({
  method: "post",
  path: "/admin/events",
  ...FOR_ORGANIZER,
  summary: "Create an event",
  request: body(NewEvent),
  responses: { 201: json(PlannedEvent, "Created"), ...refusals("invalid_name", "name_taken") },
});

export const amendEvent = createRoute({
  method: "patch",
  path: "/admin/events/{slug}",
  ...FOR_ORGANIZER,
  summary: "Amend an event",
  description:
    "Any term can change until a game has started. After that: more entrants, `archived`, or a later close, which extends its live matches or reopens it.",
  request: { params: SlugParam, ...body(EventChanges) },
  responses: { 200: json(PlannedEvent, "Amended"), ...refusals("invalid_name", "not_found") },
});

export const closeEvent = createRoute({
  method: "post",
  path: "/admin/events/{slug}/close",
  ...FOR_ORGANIZER,
  summary: "Close an event now",
  description: "Its live matches expire, and no later guess counts. Safe to repeat.",
  request: { params: SlugParam },
  responses: {
    200: json(z.object({ ...EventDetail.shape, pending: Pending }), "Closed"),
    ...refusals("not_found"),
  },
});

export const cancelEvent = createRoute({
  method: "delete",
  path: "/admin/events/{slug}",
  ...FOR_ORGANIZER,
  summary: "Cancel an event",
  description:
    "It leaves every list and standing, and its slug is free. Its games stay in history, as practice.",
  request: { params: SlugParam },
  responses: {
    200: json(
      z.object({ slug: Slug, games: z.int().describe("Now practice"), pending: Pending }),
      "Cancelled",
    ),
    ...refusals("not_found"),
  },
});
