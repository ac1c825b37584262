// All that a page knows of a board. Everything here is public: no live ID, and no secret.
import type { VoidedMatch } from "../../api/events.ts";
import type { Board, Totals } from "../../game/ranking/standings.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import type { MatchStatus } from "../../game/rules/match.ts";

export const RECENT_MATCHES = 8;

export interface EndedMatch {
  readonly id: string;
  readonly player: string;
  readonly status: MatchStatus;
  readonly size: number;
  readonly games: number;
  readonly wins: number;
  readonly scoreSum: number;
  readonly turnMs: readonly number[];
  readonly endedAt: string | null;
  readonly voidedAt: string | null;
}

/** Totals and matches that replace, or join, those that a page has. */
export interface BoardChange {
  readonly totals: readonly Totals[];
  readonly recent: readonly EndedMatch[];
}

/** Every player's totals, and the rest of the board. */
export interface BoardView extends BoardChange {
  /** The server's time just before it read the whole board. */
  readonly readAt: number;
  readonly board: Board;
  readonly event: EventTerms | null;
  readonly voided: readonly VoidedMatch[];
}

export function applyChange(view: BoardView, change: BoardChange): BoardView {
  const players = new Set(change.totals.map(({ player }) => player));
  const ids = new Set(change.recent.map(({ id }) => id));
  return {
    ...view,
    totals: [...view.totals.filter(({ player }) => !players.has(player)), ...change.totals],
    recent: [...view.recent.filter(({ id }) => !ids.has(id)), ...change.recent]
      .sort((a, b) => Date.parse(b.endedAt ?? "") - Date.parse(a.endedAt ?? ""))
      .slice(0, RECENT_MATCHES),
  };
}
