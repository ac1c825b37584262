import { createRoute, z } from "@hono/zod-openapi";
import { ANYBODY, body, json, refusals } from "./declare.ts";
import { EventSummary } from "./events.ts";
import { Name, NameParam, Next, pageFields, scoreFields, Time, Variant } from "./fields.ts";
import { MatchSummary } from "./matches.ts";

export const IssuedKey = z
  .object({ name: Name, key: z.string().describe("The server keeps only its hash") })
  .openapi("IssuedKey");

export const PlayerTotals = z.object({
  variant: Variant,
  event: z.string().nullable().describe("Null for the ladder"),
  ...scoreFields,
  histogram: z.record(z.string(), z.int()).describe("Won games by their number of guesses"),
});

const tags = ["Players"];

export const claimName = createRoute({
  method: "post",
  path: "/players",
  tags,
  summary: "Claim a name",
  description: "From then on only its key starts games. Claim a name before it plays for rank.",
  request: body(z.strictObject({ name: Name })),
  responses: {
    201: json(IssuedKey, "Claimed"),
    ...refusals("invalid_name", "name_taken", "forbidden", "rate_limited"),
  },
});

export const signIn = createRoute({
  method: "post",
  path: "/sign-in",
  tags,
  summary: "Trade a slip's code for its name and key",
  request: body(z.strictObject({ code: z.string().openapi({ example: "7K3M-QX9D-2HTB" }) })),
  responses: { 200: json(IssuedKey, "The code's owner"), ...refusals("wrong_key") },
});

export const readPlayer = createRoute({
  method: "get",
  path: "/players/{name}",
  tags,
  summary: "Read a player",
  description: "Totals and a histogram for each variant's ladder and each event.",
  request: { params: NameParam },
  responses: {
    200: json(
      z.object({
        name: Name,
        claimed: z.boolean(),
        createdAt: Time,
        totals: z.array(PlayerTotals),
        issued: z.boolean().describe("Its key came from the organizer, so it may hand in"),
        events: z
          .array(z.object({ ...EventSummary.shape, started: z.int() }))
          .describe(
            "The events that it is entered in, but no archived one; the first to close first",
          ),
      }),
      "The player",
    ),
    ...refusals("invalid_name", "not_found"),
  },
});

export const listMatches = createRoute({
  method: "get",
  path: "/players/{name}/matches",
  tags,
  summary: "List a player's matches",
  description: "Ended ones, newest first. With the key or the admin token, live ones too.",
  security: ANYBODY,
  request: { params: NameParam, query: z.object(pageFields(50, 200)) },
  responses: {
    200: json(z.object({ matches: z.array(MatchSummary), next: Next }), "One page"),
    ...refusals("invalid_name", "not_found", "wrong_key"),
  },
});

export const restartPlayer = createRoute({
  method: "post",
  path: "/players/{name}/restart",
  tags,
  summary: "Restart on the ladder",
  description: "Once in 24 hours. Only later starts count on the ladder; history stays.",
  security: [{ key: [] }],
  request: { params: NameParam },
  responses: {
    200: json(z.object({ name: Name, restartedAt: Time }), "Restarted"),
    ...refusals("invalid_name", "not_found", "key_required", "wrong_key", "rate_limited"),
  },
});
