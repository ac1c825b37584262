import { createRoute, z } from "@hono/zod-openapi";
import { MAX_MATCH_GAMES } from "../game/rules/match.ts";
import { ANYBODY, body, json, refusals } from "./declare.ts";
import {
  Feedback,
  gameFields,
  Id,
  IdParam,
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

const tags = ["Matches"];

export const startMatch = createRoute({
  method: "post",
  path: "/matches",
  tags,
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
  request: body(NewMatch),
  responses: {
    201: json(z.object({ id: Id, games: z.int(), variant: Variant, expiresAt: Time }), "Started"),
    ...refusals(
      "invalid_name",
      "key_required",
      "wrong_key",
      "forbidden",
      "not_found",
      "event_closed",
      "entry_used",
      "rate_limited",
    ),
  },
});

export const playTurn = createRoute({
  method: "post",
  path: "/matches/{id}/turns",
  tags,
  summary: "Play a turn",
  description: "All or nothing. Repeating the last turn returns the same reply.",
  request: { params: IdParam, ...body(Turn) },
  responses: {
    200: json(TurnReply, "Feedback for each game"),
    ...refusals("invalid_guess", "unknown_game", "wrong_turn", "game_over"),
  },
});

export const readMatch = createRoute({
  method: "get",
  path: "/matches/{id}",
  tags,
  summary: "Read a match",
  description: "Its state and every move so far: enough to resume after a crash.",
  request: { params: IdParam },
  responses: { 200: json(MatchReport, "The match"), ...refusals("unknown_game") },
});

export const resignMatch = createRoute({
  method: "post",
  path: "/matches/{id}/resign",
  tags,
  summary: "Resign a match",
  description: "Every game still live scores the worst. Safe to repeat.",
  request: { params: IdParam },
  responses: { 200: json(MatchReport, "The match"), ...refusals("unknown_game", "game_over") },
});
