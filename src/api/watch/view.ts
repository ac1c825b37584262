// All that a page knows of a board. Everything here is public: no live ID, and no secret.
import type { Board, Totals } from "../../game/ranking/standings.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import type { MatchStatus } from "../../game/rules/match.ts";
import type { VoidedMatch } from "../events.ts";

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

/** Some players' totals and voids, which replace those that a page has, and their new matches. */
export interface BoardChange {
  readonly totals: readonly Totals[];
  readonly recent: readonly EndedMatch[];
  readonly voided: readonly VoidedMatch[];
}

/** Every player's totals, and the rest of the board. */
export interface BoardView extends BoardChange {
  /** The server's time just before it read the whole board. */
  readonly readAt: number;
  readonly board: Board;
  readonly event: EventTerms | null;
}

/** The events that are not archived, the last to close first. */
export interface Calendar {
  readonly readAt: number;
  readonly events: readonly EventTerms[];
}

export function applyChange(view: BoardView, change: BoardChange): BoardView {
  const players = new Set(change.totals.map(({ player }) => player));
  const ofOthers = ({ player }: { player: string }): boolean => !players.has(player);
  const ids = new Set(change.recent.map(({ id }) => id));
  return {
    ...view,
    totals: [...view.totals.filter(ofOthers), ...change.totals],
    recent: latestOf([...view.recent.filter(({ id }) => !ids.has(id)), ...change.recent]),
    voided: inOrderOfVoiding([...view.voided.filter(ofOthers), ...change.voided]),
  };
}

// A close ends many matches in one millisecond, so these orders leave no tie to chance.

export function latestOf(matches: readonly EndedMatch[]): EndedMatch[] {
  return sortedBy(matches, ({ endedAt, id }) => `${endedAt} ${id}`)
    .reverse()
    .slice(0, RECENT_MATCHES);
}

export function inOrderOfVoiding(matches: readonly VoidedMatch[]): VoidedMatch[] {
  return sortedBy(matches, ({ voidedAt, player, id }) => `${voidedAt} ${player} ${id}`);
}

function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}
