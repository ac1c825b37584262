// What passes between the audience's object and a page. Browsers import this file too.
import type { Board } from "../../game/ranking/standings.ts";
import type { BoardChange, BoardView } from "./view.ts";

export type Message =
  | { readonly kind: "board"; readonly view: BoardView }
  | { readonly kind: "change"; readonly change: BoardChange }
  /** The event has been cancelled. */
  | { readonly kind: "gone" };

/** A page sends this to learn that its socket still works. The runtime answers it for free. */
export const PING = "ping";
export const PONG = "pong";

/** A page sends this to be told its whole board again, no more often than `ASK_GAP_MS`. */
export const ASK = "ask";
export const ASK_GAP_MS = 5000;

/** Names a board in a URL's query, and tags the sockets that watch it. */
export function boardQuery({ variant, event }: Board): string {
  return event ? `event=${event}` : `variant=${variant}`;
}
