import { createRoute, z } from "@hono/zod-openapi";
import { MAX_ENTRANTS } from "../game/rules/events.ts";
import {
  HAND_INS_A_DAY,
  HAND_INS_KEPT,
  LANGUAGES,
  MAX_SOURCE_BYTES,
} from "../game/rules/hand-ins.ts";
import { body, FOR_ORGANIZER, json, KEY_OR_ADMIN, refusals } from "./declare.ts";
import { EventDetail } from "./events.ts";
import { Id, Name, NameParam, Next, pageFields, Sha256, SlugParam, Time } from "./fields.ts";

const HandIn = z.object({
  language: z.enum(LANGUAGES),
  source: z
    .string()
    .describe(`A function bot, of up to ${MAX_SOURCE_BYTES / 1024} KiB`)
    .openapi({ example: "def choose(history): return str(1111 * (len(history) + 1))" }),
  sha256: Sha256,
  handedInAt: Time,
});
export type HandIn = z.infer<typeof HandIn>;

const ExactScore = z.number().min(1).nullable().describe("Its mean score over every secret");

const Entry = z.object({
  player: Name,
  hidden: z.boolean(),
  started: z.int(),
  ended: z.int(),
  live: z.array(Id).describe("Its matches that are in play"),
  handIn: HandIn.omit({ source: true }).nullable().describe("The one that counts"),
  lateAt: Time.nullable().describe("When it last handed in after the opening"),
  exactScore: ExactScore,
});
export type Entry = z.infer<typeof Entry>;

const tags = ["Players"];

export const handIn = createRoute({
  method: "post",
  path: "/players/{name}/hand-ins",
  tags,
  summary: "Hand in a bot",
  description: `Keeps its source for the organizer, and never runs it. It needs a key that the organizer issued, and takes ${HAND_INS_A_DAY} a day.`,
  security: [{ key: [] }],
  request: {
    params: NameParam,
    ...body(z.strictObject(HandIn.pick({ language: true, source: true }).shape)),
  },
  responses: {
    201: json(HandIn.pick({ sha256: true, handedInAt: true }), "Kept"),
    ...refusals("not_found", "key_required", "wrong_key", "forbidden", "too_large", "rate_limited"),
  },
});

export const listHandIns = createRoute({
  method: "get",
  path: "/players/{name}/hand-ins",
  tags,
  summary: "Read a player's hand-ins",
  description: `The newest ${HAND_INS_KEPT} are kept, and the one that counts in each of its events.`,
  security: KEY_OR_ADMIN,
  request: { params: NameParam, query: z.object({ limit: pageFields(50, 50).limit }) },
  responses: {
    200: json(z.object({ handIns: z.array(HandIn) }), "Newest first"),
    ...refusals("not_found", "key_required", "wrong_key"),
  },
});

export const listEventHandIns = createRoute({
  method: "get",
  path: "/admin/events/{slug}/hand-ins",
  ...FOR_ORGANIZER,
  summary: "Read an event's hand-ins",
  description: "Each entrant's last one from before the opening. Long sources shorten a page.",
  request: {
    params: SlugParam,
    query: z.object({
      player: Name.describe("Only this entrant's").optional(),
      ...pageFields(MAX_ENTRANTS, MAX_ENTRANTS),
    }),
  },
  responses: {
    200: json(
      z.object({ handIns: z.array(HandIn.extend({ player: Name })), next: Next }),
      "One page, by name",
    ),
    ...refusals("not_found"),
  },
});

export const listEntries = createRoute({
  method: "get",
  path: "/admin/events/{slug}/entries",
  ...FOR_ORGANIZER,
  summary: "See who has handed in, and how far each has got",
  request: { params: SlugParam },
  responses: {
    200: json(z.object({ entries: z.array(Entry) }), "By name"),
    ...refusals("not_found"),
  },
});

export const recordExactScores = createRoute({
  method: "post",
  path: "/admin/events/{slug}/exact-scores",
  ...FOR_ORGANIZER,
  summary: "Record hand-ins' exact scores",
  description:
    "Once all of an entrant's games are played, it ranks by its exact score. Null takes one back. All or nothing.",
  request: {
    params: SlugParam,
    ...body(
      z.strictObject({
        scores: z
          .array(z.strictObject({ player: Name, sha256: Sha256, score: ExactScore }))
          .max(MAX_ENTRANTS),
      }),
    ),
  },
  responses: { 200: json(EventDetail, "Recorded"), ...refusals("not_found") },
});
