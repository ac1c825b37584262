import type { Context } from "hono";
import type { PlayStore } from "../../api/play/store.ts";
import { readPlayReply } from "../../api/settings.ts";
import { readMatch, resignMatch, sendGuess, sendTurn } from "../live/client.ts";
import type { AppEnv } from "./env.ts";
import { start } from "./start.ts";

/** The server keeps each match in an object of its own. */
export function objectStore(c: Context<AppEnv>): PlayStore {
  return {
    start: (request) => start(c, request),
    guess: (id, guess, turn) => sendGuess(c.env, id, guess, turn),
    turn: (id, turn, guesses) => sendTurn(c.env, id, turn, guesses),
    read: (id) => readMatch(c.env, id),
    resign: (id) => resignMatch(c.env, id),
    replyFields: () => readPlayReply(c.env),
  };
}
