import { createRoute, z } from "@hono/zod-openapi";
import { openDatabase } from "../../history/database.ts";
import { amendEvent, createEvent } from "../../history/events.ts";
import { MAX_ENTRANTS, MAX_EVENT_GAMES } from "../../rules/events.ts";
import { parseNames, parseSlug } from "../../rules/identifiers.ts";
import { MAX_MATCH_GAMES } from "../../rules/match.ts";
import { isoTime } from "../../rules/time.ts";
import { parseVariant } from "../../rules/variants.ts";
import { describeEvent, EventDetail } from "./events.ts";
import { body, FOR_ORGANIZER, json, newRouter, refusals, strings, withBody } from "./routing.ts";
import { Slug, SlugParam, VariantChoice } from "./shapes.ts";

const TIME_FORM = "must be a date and time with a zone, such as 2027-03-01T09:00:00+01:00";

const ZonedTime = z
  .string()
  // Seconds are optional to people, and required by the format's check.
  .overwrite((text) => text.trim().replace(/(T\d\d:\d\d)(?=[Z+-])/, "$1:00"))
  .check(z.iso.datetime({ offset: true, error: TIME_FORM }))
  .regex(/^[12]/, TIME_FORM)
  .transform((text) => isoTime(Date.parse(text)))
  .openapi({ type: "string", format: "date-time", example: "2027-03-01T09:00:00Z" });

const terms = {
  variant: VariantChoice,
  games: z
    .int()
    .min(1)
    .max(MAX_EVENT_GAMES)
    .describe("For each entrant")
    .openapi({ example: 1000 }),
  opensAt: ZonedTime,
  closesAt: ZonedTime.openapi({ example: "2027-03-01T11:00:00Z" }),
  entrants: strings(MAX_ENTRANTS)
    .describe("The whole list; every name needs a key")
    .openapi({ example: ["MazingerZ"] }),
  minMatch: z.int().min(1).max(MAX_MATCH_GAMES).describe("The smallest start; 1 unless given"),
};

const NewEvent = z.strictObject({ slug: Slug, ...terms, minMatch: terms.minMatch.optional() });
const Amendment = z
  .strictObject({ ...terms, addEntrants: strings(MAX_ENTRANTS).describe("Names to add") })
  .partial();

export const adminEventRoutes = newRouter();

adminEventRoutes.openapi(
  createRoute({
    method: "post",
    path: "/admin/events",
    ...FOR_ORGANIZER,
    summary: "Create an event",
    middleware: withBody,
    request: body(NewEvent),
    responses: { 201: json(EventDetail, "Created"), ...refusals("invalid_name", "name_taken") },
  }),
  async (c) => {
    const { slug, variant, entrants, minMatch = 1, ...rest } = c.req.valid("json");
    const event = {
      slug: parseSlug(slug, "slug"),
      variant: parseVariant(variant),
      minMatch,
      ...rest,
    };
    const db = openDatabase(c.env.DB);
    await createEvent(db, { ...event, entrants: parseNames(entrants, "entrants") });
    return c.json(await describeEvent(db, event, { withHidden: true }), 201);
  },
);

adminEventRoutes.openapi(
  createRoute({
    method: "patch",
    path: "/admin/events/{slug}",
    ...FOR_ORGANIZER,
    summary: "Amend an event",
    description: "Once it has opened: only more entrants, or a later close, which may reopen it.",
    middleware: withBody,
    request: { params: SlugParam, ...body(Amendment) },
    responses: { 200: json(EventDetail, "Amended"), ...refusals("invalid_name", "not_found") },
  }),
  async (c) => {
    const { variant, entrants, addEntrants, ...rest } = c.req.valid("json");
    const amendment = {
      ...rest,
      ...(variant !== undefined && { variant: parseVariant(variant) }),
      ...(entrants && { entrants: parseNames(entrants, "entrants") }),
      ...(addEntrants && { addEntrants: parseNames(addEntrants, "addEntrants") }),
    };
    const db = openDatabase(c.env.DB);
    const event = await amendEvent(db, parseSlug(c.req.valid("param").slug), amendment, Date.now());
    return c.json(await describeEvent(db, event, { withHidden: true }), 200);
  },
);
