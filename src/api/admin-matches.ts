import { z } from "@hono/zod-openapi";
import { ok, route } from "./declare.ts";
import {
  gameFields,
  Id,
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

export const voidMatch = route("POST /admin/matches/{id}/void", {
  summary: "Void a match",
  description:
    "Takes it out of the standings and returns its event slots. Its rows stay. Safe to repeat.",
  body: z.strictObject({ reason: Reason }),
  reply: ok(MatchSummary, "Voided"),
});

export const correctVoid = route("PATCH /admin/matches/{id}", {
  summary: "Correct a void's reason",
  body: z.strictObject({ voidReason: Reason }),
  reply: ok(MatchSummary, "Corrected"),
});

export const exportGames = route("GET /admin/games", {
  summary: "Export games",
  description: "Every game of every ended match, with its moves. Follow `next` until it is null.",
  query: z.object(pageFields(200, 200)),
  reply: ok(z.object({ games: z.array(ExportedGame), next: Next }), "One page, by ID"),
});
