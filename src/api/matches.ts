import { z } from "@hono/zod-openapi";
import { MAX_MATCH_GAMES } from "../game/rules/match.ts";
import { ANYBODY, created, ok, route } from "./declare.ts";
import {
  Feedback,
  gameFields,
  Id,
  matchFields,
  moveFields,
  Name,
  Sha256,
  Slug,
  strings,
  Time,
  Variant,
} from "./fields.ts";

const NewMatch = z.strictObject({
  player: Name,
  games: z.int().min(1).max(MAX_MATCH_GAMES).openapi({ example: 2 }),
  variant: Variant.nullish(),
  event: Slug.nullish(),
  practice: z.boolean().nullish().describe("Never ranked"),
  secrets: strings(MAX_MATCH_GAMES).nullish().describe("One a game; makes the match practice"),
  sha256: Sha256.nullish().describe("In an event that plays hand-ins: the one that is to play"),
});
export type NewMatch = z.infer<typeof NewMatch>;

const Turn = z.strictObject({
  turn: z.int().min(1).describe("From 1").openapi({ example: 1 }),
  // The rules check the entries, so that the first bad one is named whatever is wrong with it.
  guesses: z
    .array(z.unknown().openapi({ type: ["string", "null"] }))
    .max(MAX_MATCH_GAMES)
    .describe('One entry a game: a guess, "resign", or null for a game that is over')
    .openapi({ example: ["112234", "567890"] }),
});

export const TurnReply = z.object({
  turn: z.int(),
  feedback: z.array(z.union([Feedback, z.null()])).describe("Null where no guess was made"),
  remaining: z.int().describe("Games still live"),
});
export type TurnReply = z.infer<typeof TurnReply>;

const GameReport = z.object({ ...gameFields, moves: z.array(z.object(moveFields)) });
export type GameReport = z.infer<typeof GameReport>;

/** What the holder of a match's ID may know: everything but a live game's secret. */
export const MatchReport = z
  .object({
    ...matchFields,
    player: z.string().nullable().describe("Null for a hidden player's ended match"),
    rules: z.object({
      length: z.int(),
      symbols: z.string().describe("What a secret is made of"),
      repeats: z.boolean(),
    }),
    turn: z.int().describe("Turns played so far"),
    remaining: z.int(),
    turnMs: z.array(z.int()).describe("When each turn was played, from the start"),
    results: z.array(GameReport),
  })
  .openapi("MatchState");
export type MatchReport = z.infer<typeof MatchReport>;

export const MatchSummary = z
  .object({
    ...matchFields,
    player: Name,
    wins: z.int().describe("0 until the match ends"),
    mean: z.number().nullable(),
    voidReason: z.string().nullable(),
    skill: z.number().nullable(),
  })
  .openapi("MatchSummary");
export type MatchSummary = z.infer<typeof MatchSummary>;

export const startMatch = route("POST /matches", {
  summary: "Start a match",
  description:
    "1 to 1,000 games under one ID. Until it ends, the ID is its only credential. With a random `Idempotency-Key` header, a start that is sent again gives the same match.",
  security: ANYBODY,
  parameters: [
    {
      name: "Idempotency-Key",
      in: "header",
      schema: { type: "string", description: "Random text, new for each start" },
    },
  ],
  body: NewMatch,
  reply: created(
    z.object({ id: Id, games: z.int(), variant: Variant, expiresAt: Time }),
    "Started",
  ),
  refusals: [
    "invalid_name",
    "key_required",
    "wrong_key",
    "forbidden",
    "not_found",
    "event_closed",
    "entry_used",
    "rate_limited",
  ],
});

export const playTurn = route("POST /matches/{id}/turns", {
  summary: "Play a turn",
  description: "All or nothing. Repeating the last turn returns the same reply.",
  body: Turn,
  reply: ok(TurnReply, "Feedback for each game"),
  refusals: ["invalid_guess", "wrong_turn", "game_over"],
});

export const readMatch = route("GET /matches/{id}", {
  summary: "Read a match",
  description: "Its state and every move so far: enough to resume after a crash.",
  reply: ok(MatchReport, "The match"),
});

export const resignMatch = route("POST /matches/{id}/resign", {
  summary: "Resign a match",
  description: "Every game still live scores the worst. Safe to repeat.",
  reply: ok(MatchReport, "The match"),
  refusals: ["game_over"],
});
