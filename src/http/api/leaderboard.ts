import { createRoute, z } from "@hono/zod-openapi";
import { standingsCsv } from "../../display/csv.ts";
import { openDatabase } from "../../history/database.ts";
import { readStandings, resolveBoard } from "../../history/standings.ts";
import { readDefaultVariant } from "../../platform/settings.ts";
import { toPublicStanding } from "../../ranking/standings.ts";
import { paginate, readCursor } from "../cursor.ts";
import { json, Next, newRouter, pageQuery, refusals } from "./routing.ts";
import { Name, Slug, scoreFields, Variant, VariantChoice } from "./shapes.ts";

const Standing = z
  .object({ rank: z.int().describe("Ties run 1, 1, 3"), player: Name, ...scoreFields })
  .openapi("Standing");

const Leaderboard = z.object({
  variant: Variant,
  event: z.string().nullable(),
  standings: z.array(Standing),
  next: Next,
});

const CURSOR = z.tuple([z.int(), z.string()]);
const EVERY_ROW = Number.MAX_SAFE_INTEGER;

export const leaderboardRoutes = newRouter();

leaderboardRoutes.openapi(
  createRoute({
    method: "get",
    path: "/leaderboard",
    tags: ["Standings"],
    summary: "Read the standings",
    description: "A variant's ladder, or an event. CSV holds every row, with no paging.",
    request: {
      query: z.object({
        variant: VariantChoice.optional().describe("The event's, or else the server's default"),
        event: Slug.optional(),
        format: z
          .string()
          .regex(/^(json|csv|)$/i, "must be json or csv")
          .optional()
          .openapi({ type: "string", enum: ["json", "csv"] }),
        ...pageQuery(500, 1000),
      }),
    },
    responses: {
      200: {
        description: "Best first",
        content: {
          ...json(Leaderboard, "").content,
          "text/csv": { schema: z.string() },
        },
      },
      ...refusals("not_found"),
    },
  }),
  async (c) => {
    const { format, limit, cursor, ...choice } = c.req.valid("query");
    const db = openDatabase(c.env.DB);
    const board = await resolveBoard(db, choice, readDefaultVariant(c.env));
    const { variant, event } = board;

    if (format?.toLowerCase() === "csv") {
      const rows = await readStandings(db, board, EVERY_ROW);
      return c.text(standingsCsv(rows), 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="${event ?? variant}.csv"`,
      });
    }
    const rows = await readStandings(db, board, limit + 1, readCursor(cursor, CURSOR));
    const { page, next } = paginate(rows, limit, (row) => [row.rank, row.player]);
    return c.json({ variant, event, standings: page.map(toPublicStanding), next }, 200);
  },
);
