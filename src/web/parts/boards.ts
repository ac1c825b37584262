import type { Board } from "../../game/ranking/standings.ts";

/** A board's name on a player's page, and in its `chart` option. */
export function boardName({ variant, event }: Board): string {
  return event ? `event: ${event}` : variant;
}

/** The player's page, open at this board. */
export function playerUrl(name: string, board: Board): string {
  return `/players/${name}?chart=${encodeURIComponent(boardName(board))}`;
}
