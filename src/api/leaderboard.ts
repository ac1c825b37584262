import { z } from "@hono/zod-openapi";
import { CERTAINTIES } from "../game/ranking/verdict.ts";
import { json, route } from "./declare.ts";
import {
  Measure,
  MeasureChoice,
  Name,
  Next,
  pageFields,
  Slug,
  scoreFields,
  Variant,
} from "./fields.ts";

export const PublicStanding = z
  .object({
    rank: z.int().describe("Ties run 1, 1, 3"),
    player: Name,
    ...scoreFields,
    form: z
      .object({
        value: z.number(),
        low: z.number().nullable(),
        high: z.number().nullable(),
        exact: z.boolean().optional(),
      })
      .nullish()
      .describe("In an event: the figure that ranks, over the games finished so far"),
  })
  .openapi("Standing");
export type PublicStanding = z.infer<typeof PublicStanding>;

const VerdictText = z.object({
  headline: z.string().describe("Who leads"),
  certainty: z.enum(CERTAINTIES).describe("`real` only if luck cannot explain the lead"),
  answer: z.string().describe("The certainty, in words"),
  reason: z.string(),
});

const Leaderboard = z.object({
  variant: Variant,
  event: z.string().nullable(),
  standings: z.array(PublicStanding),
  next: Next,
  rankBy: Measure,
  verdict: VerdictText,
});

export const readLeaderboard = route("GET /leaderboard", {
  summary: "Read the standings",
  description: "A variant's ladder, or an event. CSV holds every row, with no paging.",
  query: z.object({
    variant: Variant.optional().describe("The event's, or else the server's default"),
    event: Slug.optional(),
    rankBy: MeasureChoice.optional().describe("The event's own term, or else `skill`"),
    format: z
      .string()
      .regex(/^(json|csv|)$/i, "must be json or csv")
      .optional()
      .openapi({ type: "string", enum: ["json", "csv"] }),
    ...pageFields(500, 1000),
  }),
  reply: {
    200: {
      description: "Best first",
      content: { ...json(Leaderboard, "").content, "text/csv": { schema: z.string() } },
    },
  },
  refusals: ["not_found"],
});
