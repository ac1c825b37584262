import { createRoute, z } from "@hono/zod-openapi";
import { body, FOR_ORGANIZER, json, refusals } from "./declare.ts";
import {
  gameFields,
  Id,
  IdParam,
  matchFields,
  moveFields,
  Name,
  Next,
  pageFields,
  Time,
  Variant,
} from "./fields.ts";
import { MatchSummary } from "./matches.ts";

const Reason = z
  .string()
  .trim()
  .min(1)
  .max(500)
  .describe("Public")
  .openapi({ example: "Power cut in the lab" });

const ExportedGame = z.object({
  id: Id,
  player: Name,
  variant: Variant,
  event: z.string().nullable(),
  practice: z.boolean(),
  ranked: z.boolean(),
  ...gameFields,
  startedAt: Time,
  endedAt: Time.nullable(),
  voidReason: z.string().nullable(),
  sha256: matchFields.sha256,
  hidden: z.boolean().describe("Its player is hidden"),
  moves: z.array(z.object({ ...moveFields, elapsedMs: z.int() })),
});
export type ExportedGame = z.infer<typeof ExportedGame>;

export const voidMatch = createRoute({
  method: "post",
  path: "/admin/matches/{id}/void",
  ...FOR_ORGANIZER,
  summary: "Void a match",
  description:
    "Takes it out of the standings and returns its event slots. Its rows stay. Safe to repeat.",
  request: { params: IdParam, ...body(z.strictObject({ reason: Reason })) },
  responses: { 200: json(MatchSummary, "Voided"), ...refusals("unknown_game") },
});

export const correctVoid = createRoute({
  method: "patch",
  path: "/admin/matches/{id}",
  ...FOR_ORGANIZER,
  summary: "Correct a void's reason",
  request: { params: IdParam, ...body(z.strictObject({ voidReason: Reason })) },
  responses: { 200: json(MatchSummary, "Corrected"), ...refusals("unknown_game") },
});

export const exportGames = createRoute({
  method: "get",
  path: "/admin/games",
  ...FOR_ORGANIZER,
  summary: "Export games",
  description: "Every game of every ended match, with its moves. Follow `next` until it is null.",
  request: { query: z.object(pageFields(200, 200)) },
  responses: {
    200: json(z.object({ games: z.array(ExportedGame), next: Next }), "One page, by ID"),
    ...refusals(),
  },
});
