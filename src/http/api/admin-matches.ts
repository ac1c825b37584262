import { createRoute, z } from "@hono/zod-openapi";
import { openDatabase } from "../../history/database.ts";
import { type ExportedGame, exportGames } from "../../history/export.ts";
import { voidMatch } from "../../history/matches.ts";
import { unpackMoves } from "../../history/moves.ts";
import { parseId } from "../../rules/identifiers.ts";
import { paginate, readCursor } from "../cursor.ts";
import { MatchSummary, summarize } from "./players.ts";
import {
  body,
  FOR_ORGANIZER,
  json,
  Next,
  newRouter,
  pageQuery,
  refusals,
  withBody,
} from "./routing.ts";
import { Feedback, gameFields, Id, IdParam, Name, Time, Variant } from "./shapes.ts";

const Reason = z
  .string()
  .trim()
  .min(1)
  .max(500)
  .describe("Public")
  .openapi({ example: "Power cut in the lab" });

const Game = z.object({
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
  moves: z.array(z.object({ guess: z.string(), ...Feedback.shape, elapsedMs: z.int() })),
});

const CURSOR = z.tuple([z.string(), z.int()]);
/** Long games shorten a page, to hold its JSON within the Worker's CPU time. */
const MOVES_PER_PAGE = 3000;

export const adminMatchRoutes = newRouter();

adminMatchRoutes.openapi(
  createRoute({
    method: "post",
    path: "/admin/matches/{id}/void",
    ...FOR_ORGANIZER,
    summary: "Void a match",
    description:
      "Takes it out of the standings and returns its event slots. Its rows stay. Safe to repeat.",
    middleware: withBody,
    request: { params: IdParam, ...body(z.strictObject({ reason: Reason })) },
    responses: { 200: json(MatchSummary, "Voided"), ...refusals("unknown_game") },
  }),
  async (c) => {
    const id = parseId(c.req.valid("param").id);
    const { reason } = c.req.valid("json");
    return c.json(summarize(await voidMatch(openDatabase(c.env.DB), id, reason, Date.now())), 200);
  },
);

adminMatchRoutes.openapi(
  createRoute({
    method: "get",
    path: "/admin/games",
    ...FOR_ORGANIZER,
    summary: "Export games",
    description: "Every game of every ended match, with its moves. Follow `next` until it is null.",
    request: { query: z.object(pageQuery(200, 200)) },
    responses: {
      200: json(z.object({ games: z.array(Game), next: Next }), "One page, by ID"),
      ...refusals(),
    },
  }),
  async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const rows = await exportGames(openDatabase(c.env.DB), limit + 1, readCursor(cursor, CURSOR));
    let moves = 0;
    const fitting = rows.filter(({ game }) => {
      moves += game.guessCount;
      return moves <= MOVES_PER_PAGE;
    });
    const { page, next } = paginate(rows, Math.min(limit, fitting.length), ({ game }) => [
      game.matchId,
      game.number,
    ]);
    return c.json({ games: page.map(toGame), next }, 200);
  },
);

function toGame({ game, match, ranked, movesJson }: ExportedGame): z.infer<typeof Game> {
  const { matchId, number, status, secret, score, endedAt, elapsedMs } = game;
  return {
    id: matchId,
    number,
    ...match,
    event: match.event || null,
    ranked,
    status,
    secret,
    score,
    endedAt,
    elapsedMs,
    moves: unpackMoves(JSON.parse(movesJson)),
  };
}
