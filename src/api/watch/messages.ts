// What passes between the audience's object and a page.
import type { Board } from "../../game/ranking/standings.ts";
import type { BoardChange, BoardView, Calendar } from "./view.ts";

export type Message =
  | { readonly kind: "board"; readonly view: BoardView }
  | { readonly kind: "change"; readonly change: BoardChange }
  /** No event has this slug, at least for now. */
  | { readonly kind: "gone" }
  | { readonly kind: "events"; readonly calendar: Calendar }
  /** The page should ask for its board again, or fetch what the server rendered for it. */
  | { readonly kind: "outdated"; readonly part: "board" | "page" };

/** A page sends this to learn that its socket still works. The runtime answers it by itself. */
export const PING = "ping";
export const PONG = "pong";

/** A page sends this to be told its whole board again, no more often than `ASK_GAP_MS`. */
export const ASK = "ask";
export const ASK_GAP_MS = 5000;

/** What a page may follow. Joined with `&`, its topics are the query of `/watch`. */
export const TOPICS = {
  board: ({ variant, event }: Board): string => (event ? `event=${event}` : `variant=${variant}`),
  /** The list of events. */
  events: "events",
  /** What is done to a player or its matches. */
  player: (name: string): string => `player=${name.toLowerCase()}`,
  /** A player's results, on any board. */
  results: (name: string): string => `results=${name.toLowerCase()}`,
  /** What is done to any player. */
  players: "players",
} as const;

export function isBoardTopic(topic: string): boolean {
  return /^(event|variant)=/.test(topic);
}

/** These concern what the server rendered, which a page can only fetch again. */
export function isPageTopic(topic: string): boolean {
  return topic.startsWith("player");
}
