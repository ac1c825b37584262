import { createRoute, z } from "@hono/zod-openapi";
import type { Context, TypedResponse } from "hono";
import { readMatch, resignMatch, sendTurn } from "../../live/client.ts";
import type { JsonStream, JsonText } from "../../live/outcome.ts";
import { MAX_MATCH_GAMES } from "../../rules/match.ts";
import { isoTime } from "../../rules/time.ts";
import { bearerToken } from "../credentials.ts";
import { start } from "../start.ts";
import { body, json, newRouter, OPTIONAL_KEY, refusals, strings, withBody } from "./routing.ts";
import {
  Feedback,
  gameFields,
  Id,
  IdParam,
  matchFields,
  Name,
  Slug,
  Time,
  Variant,
  VariantChoice,
} from "./shapes.ts";

const NewMatch = z.strictObject({
  player: Name,
  games: z.int().min(1).max(MAX_MATCH_GAMES).openapi({ example: 100 }),
  variant: VariantChoice.nullish(),
  event: Slug.nullish(),
  practice: z.boolean().nullish().describe("Never ranked"),
  secrets: strings(MAX_MATCH_GAMES).nullish().describe("One a game; makes the match practice"),
});

const Turn = z.strictObject({
  turn: z.int().min(1).describe("From 1").openapi({ example: 1 }),
  // The rules check the entries, so that the first bad one is named whatever is wrong with it.
  guesses: z
    .array(z.unknown().openapi({ type: ["string", "null"] }))
    .max(MAX_MATCH_GAMES)
    .describe('One entry a game: a guess, "resign", or null for a game that is over')
    .openapi({ example: ["112234", null] }),
});

export const TurnReply = z.object({
  turn: z.int(),
  feedback: z.array(z.union([Feedback, z.null()])).describe("Null where no guess was made"),
  remaining: z.int().describe("Games still live"),
});

export const MatchState = z
  .object({
    ...matchFields,
    player: z.string().nullable().describe("Null for a hidden player's ended match"),
    turn: z.int().describe("Turns played so far"),
    remaining: z.int(),
    turnMs: z.array(z.int()).describe("When each turn was played, from the start"),
    results: z.array(
      z.object({
        ...gameFields,
        moves: z.array(z.object({ guess: z.string(), ...Feedback.shape })),
      }),
    ),
  })
  .openapi("MatchState");

export const matchRoutes = newRouter();
const tags = ["Matches"];

matchRoutes.openapi(
  createRoute({
    method: "post",
    path: "/matches",
    tags,
    summary: "Start a match",
    description: "1 to 1,000 games under one ID. Until it ends, the ID is its only credential.",
    security: OPTIONAL_KEY,
    middleware: withBody,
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
  }),
  async (c) => {
    const request = c.req.valid("json");
    const { id, variant, expiresAt } = await start(c, {
      player: request.player,
      games: request.games,
      key: bearerToken(c),
      variant: request.variant ?? undefined,
      event: request.event ?? undefined,
      practice: request.practice ?? undefined,
      secrets: request.secrets ?? undefined,
    });
    return c.json({ id, games: request.games, variant, expiresAt: isoTime(expiresAt) }, 201);
  },
);

matchRoutes.openapi(
  createRoute({
    method: "post",
    path: "/matches/{id}/turns",
    tags,
    summary: "Play a turn",
    description: "All or nothing. Repeating the last turn returns the same reply.",
    middleware: withBody,
    request: { params: IdParam, ...body(Turn) },
    responses: {
      200: json(TurnReply, "Feedback for each game"),
      ...refusals("invalid_guess", "unknown_game", "wrong_turn", "game_over"),
    },
  }),
  async (c) => {
    const { turn, guesses } = c.req.valid("json");
    // A list or an object is never a guess, and a deeply nested one could not be sent on.
    const entries = guesses.map((entry) => (entry && typeof entry === "object" ? false : entry));
    return relay(c, await sendTurn(c.env, c.req.valid("param").id, turn, entries));
  },
);

matchRoutes.openapi(
  createRoute({
    method: "get",
    path: "/matches/{id}",
    tags,
    summary: "Read a match",
    description: "Its state and every move so far: enough to resume after a crash.",
    request: { params: IdParam },
    responses: { 200: json(MatchState, "The match"), ...refusals("unknown_game") },
  }),
  async (c) => relay(c, await readMatch(c.env, c.req.valid("param").id)),
);

matchRoutes.openapi(
  createRoute({
    method: "post",
    path: "/matches/{id}/resign",
    tags,
    summary: "Resign a match",
    description: "Every game still live scores the worst. Safe to repeat.",
    request: { params: IdParam },
    responses: { 200: json(MatchState, "The match"), ...refusals("unknown_game", "game_over") },
  }),
  async (c) => relay(c, await resignMatch(c.env, c.req.valid("param").id)),
);

/** Passes on JSON that the object wrote. Tests hold these replies to their schemas. */
function relay(
  c: Context,
  json: JsonText | JsonStream,
): Response & TypedResponse<never, 200, "json"> {
  const response = c.newResponse(json, 200, { "Content-Type": "application/json" });
  return response as Response & TypedResponse<never, 200, "json">;
}
