import type { Context } from "hono";
import type { PlayStore } from "../../api/play/store.ts";
import { readPlayReply } from "../../api/settings.ts";
import { callMatch } from "../live/client.ts";
import type { AppEnv } from "./env.ts";
import { start } from "./start.ts";

/** The server keeps each match in an object of its own. */
export function objectStore(c: Context<AppEnv>): PlayStore {
  const { env } = c;
  return {
    start: (asked) => start(c, asked),
    async guess(typedId, guess, turn) {
      // Without a turn, a second attempt could spend a second guess.
      const attempts = turn === undefined ? 1 : undefined;
      return JSON.parse(
        await callMatch(env, typedId, (match, id) => match.guess(id, guess, turn), attempts),
      );
    },
    turn: (typedId, turn, guesses) =>
      callMatch(env, typedId, (match, id) => match.turn(id, turn, guesses)),
    read: (typedId) => callMatch(env, typedId, (match, id) => match.report(id)),
    resign: (typedId) => callMatch(env, typedId, (match, id) => match.resign(id)),
    replyFields: () => readPlayReply(env),
  };
}
