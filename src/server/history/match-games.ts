import { and, desc, eq, gt, gte, inArray, ne, type SQL } from "drizzle-orm";
import type { Bar } from "../../game/display/bars.ts";
import type { PlayedGame } from "../../game/skill/luck.ts";
import type { Database } from "./database.ts";
import { type GameSummary, gameSummaryColumns, type MatchRow } from "./matches.ts";
import { matchGames } from "./schema.ts";

// The games that a match's page shows. Each query reads that match's rows at most.

export function listWorstOfMatch(
  db: Database,
  match: MatchRow,
  limit: number,
): Promise<GameSummary[]> {
  return db
    .select(gameSummaryColumns)
    .from(matchGames)
    .where(and(eq(matchGames.matchId, match.id), counted(match)))
    .orderBy(desc(matchGames.score), desc(matchGames.guessCount), matchGames.number)
    .limit(limit);
}

/** By number, from `from`: all of the match's games, or those of one bar of its histogram. */
export function listGames(
  db: Database,
  match: MatchRow,
  { from, bar, limit }: { from: number; bar: Bar | undefined; limit: number },
): Promise<GameSummary[]> {
  const inBar = bar === undefined ? undefined : and(counted(match), ofBar(bar));
  return db
    .select(gameSummaryColumns)
    .from(matchGames)
    .where(and(eq(matchGames.matchId, match.id), gte(matchGames.number, from), inBar))
    .orderBy(matchGames.number)
    .limit(limit);
}

export async function readPlayedGames(
  db: Database,
  matchId: string,
  numbers: number[],
): Promise<PlayedGame[]> {
  const rows = await db
    .select({ secret: matchGames.secret, moves: matchGames.moves })
    .from(matchGames)
    .where(and(eq(matchGames.matchId, matchId), inArray(matchGames.number, numbers)));
  // A match that was voided after a restore can lack its secrets.
  return rows.flatMap(({ secret, moves }) =>
    secret ? [{ secret, guesses: moves.map(([guess]) => guess) }] : [],
  );
}

/** Outside an event, a game with no guess is in none of the match's figures. */
function counted({ event }: MatchRow): SQL | undefined {
  return event ? undefined : gt(matchGames.guessCount, 0);
}

function ofBar(bar: Bar): SQL | undefined {
  if (bar === "unsolved") return ne(matchGames.status, "won");
  return and(eq(matchGames.status, "won"), eq(matchGames.score, bar));
}
