import { z } from "zod";
import { STANDING_COLUMNS, standingsCsv } from "../../../api/csv.ts";
import { type PublicStanding, readLeaderboard } from "../../../api/leaderboard.ts";
import { readDefaultVariant } from "../../../api/settings.ts";
import { describeVerdict } from "../../../game/display/verdict.ts";
import type { Standing } from "../../../game/ranking/standings.ts";
import { formOf, rankBoard } from "../../../game/ranking/verdict.ts";
import { compareNames } from "../../../game/rules/identifiers.ts";
import { type Measure, parseMeasure } from "../../../game/rules/measures.ts";
import { openDatabase } from "../../history/database.ts";
import { readRankedBoard, resolveBoard } from "../../history/standings.ts";
import { paginate, readCursor } from "../cursor.ts";
import { pagedBoards } from "./changes.ts";
import { newRouter } from "./router.ts";

const CURSOR = z.tuple([z.int(), z.string()]);

export const leaderboardRoutes = newRouter();

leaderboardRoutes.openapi(readLeaderboard, async (c) => {
  const { format, limit, cursor, rankBy, ...choice } = c.req.valid("query");
  const db = openDatabase(c.env.DB);
  const measure = rankBy ? parseMeasure(rankBy) : undefined;
  const board = await resolveBoard(db, choice, readDefaultVariant(c.env));
  const { variant, event } = board;

  if (format?.toLowerCase() === "csv") {
    const { standings } = await readRankedBoard(db, board, measure);
    return c.text(standingsCsv(standings), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${event ?? variant}.csv"`,
    });
  }

  const paged = JSON.stringify([board, measure]);
  const after = readCursor(cursor, CURSOR);
  const kept = after && pagedBoards.get(paged);
  const ranked = kept ?? (await readRankedBoard(db, board, measure));
  const rest = after ? ranked.standings.filter((row) => comesAfter(row, after)) : ranked.standings;
  const { page, next } = paginate(rest, limit, (row) => [row.rank, row.player]);
  // Another order of an event is only a view of it: its own term decides who won.
  const official =
    board.terms && board.terms.rankBy !== ranked.terms.rankBy
      ? rankBoard(ranked.standings, { ...ranked.terms, rankBy: board.terms.rankBy })
      : ranked;
  if (next && !kept) pagedBoards.set(paged, ranked);
  return c.json(
    {
      variant,
      event,
      standings: page.map((row) => toPublic(row, ranked.terms.rankBy)),
      next,
      rankBy: ranked.terms.rankBy,
      verdict: describeVerdict(official),
    },
    200,
  );
});

function comesAfter(row: Standing, [rank, player]: readonly [number, string]): boolean {
  return (row.rank - rank || compareNames(row.player, player)) > 0;
}

function toPublic(row: Standing, rankBy: Measure): PublicStanding {
  const cells = STANDING_COLUMNS.map((column) => [column, row[column]]);
  const figures = Object.fromEntries(cells) as Pick<Standing, (typeof STANDING_COLUMNS)[number]>;
  return row.event ? { ...figures, form: row.games > 0 ? formOf(row, rankBy) : null } : figures;
}
