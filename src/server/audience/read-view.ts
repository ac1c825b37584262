import { isBoardTopic, type Message, TOPICS } from "../../api/watch/messages.ts";
import {
  type BoardChange,
  type BoardView,
  type Calendar,
  type EndedMatch,
  inOrderOfVoiding,
  latestOf,
  RECENT_MATCHES,
} from "../../api/watch/view.ts";
import type { Board } from "../../game/ranking/standings.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { Database } from "../history/database.ts";
import { latestEvents } from "../history/events.ts";
import { listRecentMatches } from "../history/highlights.ts";
import type { MatchRow } from "../history/matches.ts";
import { type ResolvedBoard, readTotals, resolveBoard } from "../history/standings.ts";
import { listVoidedMatches } from "../history/voids.ts";

const MOST_EVENTS = 20;

export function canBeRead(topic: string): boolean {
  return isBoardTopic(topic) || topic === TOPICS.events;
}

/** All that there is to know of a board, or of the list of events. It takes at most five queries. */
export async function readTopic(db: Database, topic: string): Promise<Message> {
  if (topic === TOPICS.events) return { kind: "events", calendar: await readCalendar(db) };
  const board = await findBoard(db, topic);
  return board ? { kind: "board", view: await readView(db, board) } : { kind: "gone" };
}

export async function readCalendar(db: Database): Promise<Calendar> {
  return { readAt: Date.now(), events: await latestEvents(db, MOST_EVENTS) };
}

/** The board of a topic, unless it is an event that does not exist. */
export async function findBoard(db: Database, topic: string): Promise<ResolvedBoard | undefined> {
  try {
    return await resolveBoard(db, Object.fromEntries(new URLSearchParams(topic)), "digits");
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found") return undefined;
    throw error;
  }
}

export async function readView(db: Database, resolved: ResolvedBoard): Promise<BoardView> {
  const { terms: event, ...board } = resolved;
  return { readAt: Date.now(), board, event, ...(await readPlayers(db, board)) };
}

/** Reads every visible player, or `only` some, with their recent matches `among` these. */
export async function readPlayers(
  db: Database,
  board: Board,
  only?: readonly string[],
  among?: ReadonlySet<string>,
): Promise<BoardChange> {
  const [totals, recent, voided] = await Promise.all([
    readTotals(db, board, only),
    listRecentMatches(db, board, RECENT_MATCHES, only, among),
    board.event ? listVoidedMatches(db, board.event) : [],
  ]);
  const players = new Set(totals.map(({ player }) => player));
  return {
    totals,
    recent: latestOf(recent.map(toEndedMatch)),
    voided: inOrderOfVoiding(voided.filter(({ player }) => players.has(player))),
  };
}

function toEndedMatch(match: MatchRow): EndedMatch {
  const { id, player, status, size, games, wins, scoreSum, turnMs, endedAt, voidedAt } = match;
  return { id, player, status, size, games, wins, scoreSum, turnMs, endedAt, voidedAt };
}
