import { z } from "@hono/zod-openapi";
import { MAX_ENTRANTS } from "../game/rules/events.ts";
import {
  HAND_INS_A_DAY,
  HAND_INS_KEPT,
  LANGUAGES,
  MAX_SOURCE_BYTES,
} from "../game/rules/hand-ins.ts";
import { created, KEY_OR_ADMIN, ok, route } from "./declare.ts";
import { EventDetail } from "./events.ts";
import { Id, Name, Next, pageFields, Sha256, Time } from "./fields.ts";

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
  guessed: z.boolean().describe("Whether it made a guess in any game that has ended"),
  live: z.array(Id).describe("Its matches that are in play"),
  handIn: HandIn.omit({ source: true }).nullable().describe("The one that counts"),
  lateAt: Time.nullable().describe("When it last handed in after the opening"),
  exactScore: ExactScore,
});
export type Entry = z.infer<typeof Entry>;

export const handIn = route("POST /players/{name}/hand-ins", {
  summary: "Hand in a bot",
  description: `Keeps its source for the organizer, and never runs it. It needs a key that the organizer issued, and takes ${HAND_INS_A_DAY} a day.`,
  security: [{ key: [] }],
  body: z.strictObject(HandIn.pick({ language: true, source: true }).shape),
  reply: created(HandIn.pick({ sha256: true, handedInAt: true }), "Kept"),
  refusals: ["key_required", "wrong_key", "forbidden", "too_large", "rate_limited"],
});

export const listHandIns = route("GET /players/{name}/hand-ins", {
  summary: "Read a player's hand-ins",
  description: `The newest ${HAND_INS_KEPT} are kept, and the one that counts in each of its events.`,
  security: KEY_OR_ADMIN,
  query: z.object({ limit: pageFields(50, 50).limit }),
  reply: ok(z.object({ handIns: z.array(HandIn) }), "Newest first"),
  refusals: ["key_required", "wrong_key"],
});

export const listEventHandIns = route("GET /admin/events/{slug}/hand-ins", {
  summary: "Read an event's hand-ins",
  description: "Each entrant's last one from before the opening. Long sources shorten a page.",
  query: z.object({
    player: Name.describe("Only this entrant's").optional(),
    ...pageFields(MAX_ENTRANTS, MAX_ENTRANTS),
  }),
  reply: ok(
    z.object({ handIns: z.array(HandIn.extend({ player: Name })), next: Next }),
    "One page, by name",
  ),
});

export const listEntries = route("GET /admin/events/{slug}/entries", {
  summary: "See who has handed in, and how far each has got",
  reply: ok(z.object({ entries: z.array(Entry) }), "By name"),
});

export const recordExactScores = route("POST /admin/events/{slug}/exact-scores", {
  summary: "Record hand-ins' exact scores",
  description:
    "Once all of an entrant's games are played, it ranks by its exact score. Null takes one back. All or nothing.",
  body: z.strictObject({
    scores: z
      .array(z.strictObject({ player: Name, sha256: Sha256, score: ExactScore }))
      .max(MAX_ENTRANTS),
  }),
  reply: ok(EventDetail, "Recorded"),
});
