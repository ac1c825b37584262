import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { GameReport } from "../../api/matches.ts";
import type { Board } from "../../game/ranking/standings.ts";
import { type Database, eachOf, type Statement } from "./database.ts";
import { type GameSummary, gameSummaryColumns, type MatchRow } from "./matches.ts";
import {
  matches,
  matchGames,
  players,
  type RecentMatch,
  totals,
  type WorstGame,
} from "./schema.ts";
import { onBoard } from "./standings.ts";
import { COUNTED, ENDED } from "./views.ts";

// Each row of totals lists its player's latest matches and worst games. That row is written anyway,
// whereas an index would cost a row for every game.

export const RECENT_KEPT = 8;
const WORST_KEPT = 5;

/** `recent` with one more match at its end, and without its oldest if it was full. */
export function withRecent(match: RecentMatch): SQL {
  const longer = sql`json_insert(${totals.recent}, '$[#]', json(${JSON.stringify(match)}))`;
  return sql`json_remove(${longer}, ${sql.raw(`'$[#-${RECENT_KEPT + 1}]'`)})`;
}

/** `worst` with a match's worst games sorted in. Most matches are too good to need the sort. */
export function withWorst(id: string, games: readonly GameReport[]): SQL {
  const added = games
    .map(({ score, number }): WorstGame => [score ?? 0, id, number])
    .sort(([a], [b]) => b - a)
    .slice(0, WORST_KEPT);
  const leastKept = sql`coalesce(${totals.worst} ->> ${sql.raw(`'$[${WORST_KEPT - 1}][0]'`)}, 0)`;
  const both = sql`SELECT value FROM json_each(${totals.worst}) UNION ALL SELECT value FROM ${eachOf(added)}`;
  return sql`iif(${added[0]?.[0] ?? 0} <= ${leastKept}, ${totals.worst},
    (SELECT json_group_array(json(value)) FROM
      (SELECT value FROM (${both}) ORDER BY value ->> 0 DESC LIMIT ${sql.raw(String(WORST_KEPT))})))`;
}

/** After a void, finds a board's worst games again if the match held one. It reads the player's games. */
export function replaceWorstOf(db: Database, id: string): Statement {
  const worst = sql.raw(`(SELECT json_group_array(json_array(score, id, number)) FROM (
    SELECT score, id, number FROM matches
    JOIN players ON players.name = matches.player JOIN match_games ON match_id = id
    WHERE matches.player = totals.player AND matches.event = totals.event
      AND matches.variant = totals.variant AND ${ENDED} AND ${COUNTED}
    ORDER BY score DESC LIMIT ${WORST_KEPT}))`);
  return db
    .update(totals)
    .set({ worst })
    .where(
      sql`${totals.player} = (SELECT player FROM ${matches} WHERE id = ${id}) AND instr(${totals.worst}, ${id})`,
    );
}

/** The latest matches on a board, up to RECENT_KEPT: of every visible player, or of `only` some. */
export async function listRecentMatches(
  db: Database,
  board: Board,
  limit: number,
  only?: readonly string[],
  among?: ReadonlySet<string>,
): Promise<MatchRow[]> {
  const lists = await db
    .select({ recent: totals.recent })
    .from(totals)
    .innerJoin(players, eq(players.name, totals.player))
    .where(onBoard(board, only))
    .orderBy(sql`${totals.recent} ->> '$[#-1][0]' DESC`, sql`${totals.recent} ->> '$[#-1][1]' DESC`)
    .limit(limit);
  const ids = lists
    .flatMap(({ recent }) => recent)
    .sort((a, b) => (a.join() < b.join() ? 1 : -1))
    .slice(0, limit)
    .map(([, id]) => id)
    .filter((id) => !among || among.has(id));
  if (ids.length === 0) return [];
  return db
    .select()
    .from(matches)
    .where(inArray(matches.id, ids))
    .orderBy(desc(matches.endedAt), desc(matches.id));
}

/** A player's worst games that count on a board, worst first. */
export function listWorstGames(db: Database, board: Board, player: string): Promise<GameSummary[]> {
  return db
    .select(gameSummaryColumns)
    .from(totals)
    .innerJoin(players, eq(players.name, totals.player))
    .crossJoin(sql`json_each(${totals.worst}) AS kept`)
    .innerJoin(
      matchGames,
      and(
        eq(matchGames.matchId, sql`kept.value ->> 1`),
        eq(matchGames.number, sql`kept.value ->> 2`),
      ),
    )
    .where(onBoard(board, [player]))
    .orderBy(sql`kept.key`);
}
