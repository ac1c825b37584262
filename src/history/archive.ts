import { and, eq, sql } from "drizzle-orm";
import { overrunCost } from "../budget/costs.ts";
import { type GameReport, reportGames } from "../contract/report.ts";
import { tallyGames } from "../ranking/tally.ts";
import { lastChangeAt, type Match, matchStatus } from "../rules/match.ts";
import { isoTime } from "../rules/time.ts";
import { chargeServer, furtherCharge } from "./budget.ts";
import { type Database, eachOf, field, type Statement, selectRow, transact } from "./database.ts";
import { packMoves } from "./moves.ts";
import { matches, matchGames, players } from "./schema.ts";
import { liveRowOf, whileLive } from "./start.ts";
import { addEnding } from "./totals.ts";

// Every statement here acts only while the match's row is live, and the archive flips that last.
// So either write can be repeated, or arrive late, and change nothing.

/** Keeps a statement's parameter under D1's 2 MB even when every game has 100 guesses. */
const GAMES_PER_STATEMENT = 250;

/** Shows a live game's guesses in history, without its secret. */
export async function checkpointMatch(db: Database, match: Match): Promise<void> {
  await transact(db, writeGames(db, match, reportGames(match)));
}

/** Writes an ended match to history and adds it to the standings. */
export async function archiveMatch(db: Database, match: Match, metered: boolean): Promise<void> {
  const games = reportGames(match);
  // A game with no guess taught its player nothing, so only an event, where slots are few, counts it.
  const tally = tallyGames(match.event ? games : games.filter((game) => game.moves.length > 0));
  await transact(db, [
    ...writeGames(db, match, games),
    ...(match.practice ? [] : [addEnding(db, liveRowOf(match), tally)]),
    ...(metered ? chargeOverrun(db, match) : []),
    db
      .update(matches)
      .set({
        status: matchStatus(match),
        endedAt: isoTime(lastChangeAt(match)),
        turnMs: match.turnMs,
        ...tally,
      })
      .where(liveRowOf(match)),
  ]);
}

function writeGames(db: Database, match: Match, games: readonly GameReport[]): Statement[] {
  const statements: Statement[] = [];
  for (let from = 0; from < games.length; from += GAMES_PER_STATEMENT) {
    const rows = games.slice(from, from + GAMES_PER_STATEMENT).map((game) => toRow(match, game));
    const columns = {
      matchId: match.id,
      number: field("number"),
      status: field("status"),
      secret: field("secret"),
      guessCount: field("guessCount"),
      score: field("score"),
      endedAt: field("endedAt"),
      elapsedMs: field("elapsedMs"),
      moves: field("moves"),
    };
    statements.push(
      db
        .insert(matchGames)
        .select(selectRow(matchGames, columns, sql`FROM ${eachOf(rows)} WHERE ${whileLive(match)}`))
        .onConflictDoUpdate({
          target: [matchGames.matchId, matchGames.number],
          set: {
            status: sql`excluded.status`,
            secret: sql`excluded.secret`,
            guessCount: sql`excluded.guess_count`,
            score: sql`excluded.score`,
            endedAt: sql`excluded.ended_at`,
            elapsedMs: sql`excluded.elapsed_ms`,
            moves: sql`excluded.moves`,
          },
          setWhere: sql`excluded.status <> 'live' OR excluded.guess_count > ${matchGames.guessCount}`,
        }),
    );
  }
  return statements;
}

function toRow(match: Match, game: GameReport): Omit<typeof matchGames.$inferSelect, "matchId"> {
  return {
    ...game,
    guessCount: game.moves.length,
    endedAt: game.elapsedMs === null ? null : isoTime(match.startedAt + game.elapsedMs),
    moves: packMoves(game.moves, match.turnMs),
  };
}

function chargeOverrun(db: Database, match: Match): Statement[] {
  const charge = { cost: overrunCost(match), now: Date.now() };
  if (charge.cost === 0) return [];
  return [
    chargeServer(db, charge, whileLive(match)),
    db
      .update(players)
      .set(furtherCharge(charge))
      .where(and(eq(players.name, match.player), whileLive(match))),
  ];
}
