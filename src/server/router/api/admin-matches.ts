import { z } from "zod";
import * as routes from "../../../api/admin-matches.ts";
import { parseId } from "../../../game/rules/identifiers.ts";
import { openDatabase } from "../../history/database.ts";
import { exportGames } from "../../history/export.ts";
import { unpackMoves } from "../../history/moves.ts";
import { correctVoid, newsOfVoid, voidMatch } from "../../history/voids.ts";
import { fitting, paginate, readCursor } from "../cursor.ts";
import { publish } from "./changes.ts";
import { summarizeMatch } from "./replies.ts";
import { newRouter } from "./router.ts";

const CURSOR = z.tuple([z.string(), z.int()]);
/** Long games shorten a page, to hold its JSON within the Worker's CPU time. */
const MOVES_PER_PAGE = 3000;

export const adminMatchRoutes = newRouter();

adminMatchRoutes.openapi(routes.voidMatch, async (c) => {
  const id = parseId(c.req.valid("param").id);
  const { reason } = c.req.valid("json");
  const match = await voidMatch(openDatabase(c.env.DB), id, reason, Date.now());
  publish(c, newsOfVoid(match));
  return c.json(summarizeMatch(match), 200);
});

adminMatchRoutes.openapi(routes.correctVoid, async (c) => {
  const id = parseId(c.req.valid("param").id);
  const { voidReason } = c.req.valid("json");
  const match = await correctVoid(openDatabase(c.env.DB), id, voidReason);
  publish(c, newsOfVoid(match));
  return c.json(summarizeMatch(match), 200);
});

adminMatchRoutes.openapi(routes.exportGames, async (c) => {
  const { limit, cursor } = c.req.valid("query");
  const rows = await exportGames(openDatabase(c.env.DB), limit + 1, readCursor(cursor, CURSOR));
  const room = fitting(rows, (game) => game.guessCount, MOVES_PER_PAGE);
  const { page, next } = paginate(rows, Math.min(limit, room), ({ id, number }) => [id, number]);
  const games = page.map(({ guessCount: _, movesJson, ...game }) => ({
    ...game,
    moves: unpackMoves(JSON.parse(movesJson)),
  }));
  return c.json({ games, next }, 200);
});
