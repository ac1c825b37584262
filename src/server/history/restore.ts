import { and, eq, ne } from "drizzle-orm";
import type { MatchLuck } from "../../api/report.ts";
import type { Game, Match } from "../../game/rules/match.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import type { Database } from "./database.ts";
import { matches, matchGames, players } from "./schema.ts";

export interface RestoredMatch {
  readonly match: Match;
  readonly luck: MatchLuck;
  readonly playerHidden: boolean;
}

/** Rebuilds an ended match from history, so that it answers exactly as it did when live. */
export async function restoreMatch(db: Database, id: string): Promise<RestoredMatch | undefined> {
  const [[found], rows] = await db.batch([
    db
      .select({ row: matches, playerHidden: players.hidden })
      .from(matches)
      .innerJoin(players, eq(players.name, matches.player))
      .where(and(eq(matches.id, id), ne(matches.status, "live"))),
    db.select().from(matchGames).where(eq(matchGames.matchId, id)).orderBy(matchGames.number),
  ]);
  // A match that a restore cut short has no secrets to answer from.
  if (!found || !rows[0]?.secret) return undefined;

  const { row, playerHidden } = found;
  const startedAt = Date.parse(row.startedAt);
  const games = rows.map((game): Game => {
    const guesses = game.moves.map(([guess]) => guess).join("");
    const resignedAlone = game.status === "resigned" && game.guessCount < row.turnMs.length;
    return { secret: game.secret ?? "", guesses, ...(resignedAlone && { resigned: true }) };
  });
  const elapsedMs = Date.parse(row.endedAt ?? "") - startedAt;
  const match: Match = {
    ...row,
    variant: rulesOf(row.variant),
    event: row.event || null,
    sha256: row.sha256 ?? undefined,
    startedAt,
    expiresAt: Date.parse(row.expiresAt),
    games,
    ...((row.status === "resigned" || row.status === "expired") && {
      stop: { status: row.status, elapsedMs },
    }),
  };
  return { match, luck: rows.map(({ luck }) => luck), playerHidden };
}
