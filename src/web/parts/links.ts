import type { Board } from "../../game/ranking/standings.ts";

/** A board's name on a tab, and in the `chart` option of a player's page. */
export function boardName({ variant, event }: Board): string {
  return event ? `event: ${event}` : variant;
}

export function boardUrl({ variant, event }: Board): string {
  return event ? `/events/${event}` : `/?variant=${variant}`;
}

/** The player's page, open at this board. */
export function playerUrl(name: string, board: Board): string {
  return `/players/${name}?chart=${encodeURIComponent(boardName(board))}`;
}
