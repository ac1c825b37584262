import { z } from "@hono/zod-openapi";
import { MAX_EVENT_GAMES } from "../game/rules/events.ts";
import { MAX_MATCH_GAMES } from "../game/rules/match.ts";
import { isoTime } from "../game/rules/time.ts";
import { created, ok, route } from "./declare.ts";
import { EventDetail } from "./events.ts";
import { MeasureChoice, names, Pending, Slug, SlugChoice, VariantChoice } from "./fields.ts";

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
  slug: SlugChoice,
  variant: VariantChoice.describe("The server's default unless given").optional(),
  games: z.int().min(1).max(MAX_EVENT_GAMES).describe("For each entrant").openapi({ example: 100 }),
  opensAt: ZonedTime,
  closesAt: ZonedTime.openapi({ example: "2027-03-01T11:00:00Z" }),
  entrants: names("entrants").describe("The whole list; every name needs a key"),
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
    addEntrants: names("addEntrants").describe("Names to add"),
    archived: z.boolean().describe("Off the front page; its own page and results stay"),
  })
  .partial();
export type EventChanges = z.infer<typeof EventChanges>;

const PlannedEvent = z.object({
  ...EventDetail.shape,
  warnings: z.array(z.string()).describe("Ways in which these terms may not fit a Free day"),
});
export type PlannedEvent = z.infer<typeof PlannedEvent>;

export const createEvent = route("POST /admin/events", {
  summary: "Create an event",
  body: NewEvent,
  reply: created(PlannedEvent, "Created"),
  refusals: ["invalid_name", "name_taken"],
});

export const amendEvent = route("PATCH /admin/events/{slug}", {
  summary: "Amend an event",
  description:
    "Any term can change until a game has started. After that: more entrants, `archived`, or a later close, which extends its live matches or reopens it.",
  body: EventChanges,
  reply: ok(PlannedEvent, "Amended"),
  refusals: ["invalid_name"],
});

export const closeEvent = route("POST /admin/events/{slug}/close", {
  summary: "Close an event now",
  description: "Its live matches expire, and no later guess counts. Safe to repeat.",
  reply: ok(z.object({ ...EventDetail.shape, pending: Pending }), "Closed"),
});

export const cancelEvent = route("DELETE /admin/events/{slug}", {
  summary: "Cancel an event",
  description:
    "It leaves every list and standing, and its slug is free. Its games stay in history, as practice.",
  reply: ok(
    z.object({ slug: Slug, games: z.int().describe("Now practice"), pending: Pending }),
    "Cancelled",
  ),
});
