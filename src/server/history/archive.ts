import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { GameReport } from "../../api/matches.ts";
import { type MatchLuck, reportGames } from "../../api/report.ts";
import { tallyGames } from "../../game/ranking/tally.ts";
import { lastChangeAt, type Match, matchStatus } from "../../game/rules/match.ts";
import { isoTime } from "../../game/rules/time.ts";
import { overrunCost } from "../budget/costs.ts";
import { chargeWithinShares, furtherCharge, type Payer } from "./budget.ts";
import { type Database, eachOf, field, type Statement, selectRow, transact } from "./database.ts";
import { packMoves } from "./moves.ts";
import { currentRowOf, liveRowOf, whileFound, withPlayer } from "./rows.ts";
import { matches, matchGames, players } from "./schema.ts";
import { addEnding } from "./totals.ts";
import { voidRow } from "./voids.ts";

type GameRow = Omit<typeof matchGames.$inferSelect, "matchId">;

// Every statement here acts only while the match's row is live, and the archive flips that last.
// So either write can be repeated, or arrive late, and change nothing.

/** Keeps a statement's parameter under D1's 2 MB even when every game has 100 guesses. */
const GAMES_PER_STATEMENT = 250;
const UNPLAYED_REASON = "The event closed while the organizer was playing this hand-in";

/** Shows a live single game's guesses in history, without its secret. */
export async function checkpointMatch(db: Database, match: Match): Promise<void> {
  const rows = reportGames(match).map((game) => toRow(match, game, null));
  await db.batch([writeGames(db, match.id, rows, liveRowOf(match))]);
}

/**
 * Writes an ended match to history and adds it to the standings. Returns its player's name, or
 * undefined if nothing was written because its row has ended, changed or gone.
 */
export async function archiveMatch(
  db: Database,
  match: Match,
  luck: MatchLuck,
  payer: Payer | undefined,
): Promise<string | undefined> {
  const row = currentRowOf(match);
  const games = reportGames(match, luck);
  // A game with no guess taught its player nothing, so only an event, where slots are few, counts it.
  const counted = match.event ? games : games.filter((game) => game.moves.length > 0);
  const tally = tallyGames(counted);
  const cutOff = tallyGames(match.event ? games.filter(({ status }) => status === "expired") : []);
  const rows = games.map((game, index) => toRow(match, game, luck[index] ?? null));
  const [archived] = await transact(db, [
    ...(isUnplayedHandIn(match) ? voidRow(db, row, UNPLAYED_REASON, Date.now()) : []),
    ...inStatements(rows).map((some) => writeGames(db, match.id, some, row)),
    ...(match.practice ? [] : [addEnding(db, row, match, counted, tally)]),
    ...(payer ? chargeOverrun(db, match, payer, row) : []),
    db
      .update(matches)
      .set({
        status: matchStatus(match),
        endedAt: isoTime(lastChangeAt(match)),
        turnMs: match.turnMs,
        ...tally,
        cutOff: cutOff.games,
        cutOffLuckSum: cutOff.luckSum,
        cutOffLuckSquareSum: cutOff.luckSquareSum,
      })
      .where(row)
      .returning({ player: matches.player }),
  ]);
  return archived?.player;
}

/** It is the organizer who plays a hand-in, so its entrant gets back a match that the close cut off. */
export function isUnplayedHandIn({ sha256, event, stop }: Match): boolean {
  return sha256 !== undefined && event !== null && stop?.status === "expired";
}

function inStatements(rows: readonly GameRow[]): GameRow[][] {
  return Array.from({ length: Math.ceil(rows.length / GAMES_PER_STATEMENT) }, (_, index) =>
    rows.slice(index * GAMES_PER_STATEMENT, (index + 1) * GAMES_PER_STATEMENT),
  );
}

/** A checkpoint that arrives late never replaces a longer one. */
function writeGames(db: Database, matchId: string, games: readonly GameRow[], row: SQL): Statement {
  const values = { ...mapColumns(field), matchId };
  return db
    .insert(matchGames)
    .select(selectRow(matchGames, values, sql`FROM ${eachOf(games)} WHERE ${whileFound(row)}`))
    .onConflictDoUpdate({
      target: [matchGames.matchId, matchGames.number],
      set: { ...mapColumns((_key, name) => sql.raw(`excluded.${name}`)), number: undefined },
      setWhere: sql`excluded.status <> 'live' OR excluded.guess_count > ${matchGames.guessCount}`,
    });
}

function mapColumns(to: (key: string, name: string) => SQL): Record<keyof GameRow, SQL> {
  const { matchId: _, ...columns } = getTableColumns(matchGames);
  const cells = Object.entries(columns).map(([key, { name }]) => [key, to(key, name)]);
  return Object.fromEntries(cells);
}

function toRow(match: Match, game: GameReport, luck: number | null): GameRow {
  return {
    ...game,
    guessCount: game.moves.length,
    endedAt: game.elapsedMs === null ? null : isoTime(match.startedAt + game.elapsedMs),
    moves: packMoves(game.moves, match.turnMs),
    luck,
  };
}

function chargeOverrun(db: Database, match: Match, payer: Payer, row: SQL): Statement[] {
  const charge = {
    ...payer,
    cost: overrunCost(match),
    now: Date.now(),
    inEvent: match.event !== null,
  };
  if (charge.cost === 0) return [];
  return [
    ...chargeWithinShares(db, charge, withPlayer(row)),
    db
      .update(players)
      .set(furtherCharge(charge))
      .where(
        sql`(${players.name}, ${players.owner}) = (SELECT player, owner FROM ${matches} WHERE ${row})`,
      ),
  ];
}
