import { z } from "@hono/zod-openapi";
import { ANYBODY, created, ok, route } from "./declare.ts";
import { EventSummary } from "./events.ts";
import { Name, NameChoice, Next, pageFields, scoreFields, Time, Variant } from "./fields.ts";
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

export const claimName = route("POST /players", {
  summary: "Claim a name",
  description: "From then on only its key starts games. Claim a name before it plays for rank.",
  body: z.strictObject({ name: NameChoice }),
  reply: created(IssuedKey, "Claimed"),
  refusals: ["invalid_name", "name_taken", "forbidden", "rate_limited"],
});

export const signIn = route("POST /sign-in", {
  summary: "Trade a slip's code for its name and key",
  body: z.strictObject({ code: z.string().openapi({ example: "7K3M-QX9D-2HTB" }) }),
  reply: ok(IssuedKey, "The code's owner"),
  refusals: ["wrong_key"],
});

export const readPlayer = route("GET /players/{name}", {
  summary: "Read a player",
  description: "Totals and a histogram for each variant's ladder and each event.",
  reply: ok(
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
});

export const listMatches = route("GET /players/{name}/matches", {
  summary: "List a player's matches",
  description: "Ended ones, newest first. With the key or the admin token, live ones too.",
  security: ANYBODY,
  query: z.object(pageFields(50, 200)),
  reply: ok(z.object({ matches: z.array(MatchSummary), next: Next }), "One page"),
  refusals: ["wrong_key"],
});

export const restartPlayer = route("POST /players/{name}/restart", {
  summary: "Restart on the ladder",
  description: "Once in 24 hours. Only later starts count on the ladder; history stays.",
  security: [{ key: [] }],
  reply: ok(z.object({ name: Name, restartedAt: Time }), "Restarted"),
  refusals: ["key_required", "wrong_key", "rate_limited"],
});
