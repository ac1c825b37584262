import type { Board } from "../../game/ranking/standings.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { Database } from "../history/database.ts";
import { listRecentMatches } from "../history/highlights.ts";
import type { MatchRow } from "../history/matches.ts";
import { type ResolvedBoard, readTotals, resolveBoard } from "../history/standings.ts";
import { listVoidedMatches } from "../history/voids.ts";
import { type BoardChange, type BoardView, type EndedMatch, RECENT_MATCHES } from "./view.ts";

/** The board that `boardQuery` named, unless it was an event that no longer exists. */
export async function findBoard(db: Database, query: string): Promise<ResolvedBoard | undefined> {
  try {
    return await resolveBoard(db, Object.fromEntries(new URLSearchParams(query)), "digits");
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found") return undefined;
    throw error;
  }
}

export async function readView(db: Database, resolved: ResolvedBoard): Promise<BoardView> {
  const { terms: event, ...board } = resolved;
  const readAt = Date.now();
  const [players, voided] = await Promise.all([
    readPlayers(db, board, RECENT_MATCHES),
    event ? listVoidedMatches(db, event.slug) : [],
  ]);
  return { readAt, board, event, voided, ...players };
}

/** Reads every visible player, or `only` some, with that many of their latest matches. */
export async function readPlayers(
  db: Database,
  board: Board,
  matches: number,
  only?: readonly string[],
): Promise<BoardChange> {
  const [totals, recent] = await Promise.all([
    readTotals(db, board, only),
    listRecentMatches(db, board, Math.min(matches, RECENT_MATCHES), only),
  ]);
  return {
    // A histogram is the longest part of a row, and standings do not use it.
    totals: totals.map((row) => ({ ...row, histogram: {} })),
    recent: recent.map(toEndedMatch),
  };
}

function toEndedMatch(match: MatchRow): EndedMatch {
  const { id, player, status, size, games, wins, scoreSum, turnMs, endedAt, voidedAt } = match;
  return { id, player, status, size, games, wins, scoreSum, turnMs, endedAt, voidedAt };
}
