import type { Context } from "hono";
import type { PlayStore, Start } from "../../api/play/store.ts";
import { textRoutes } from "../../api/play/text-routes.ts";
import { readPlayReply } from "../../api/settings.ts";
import { readKey } from "../../game/rules/identifiers.ts";
import { readMatch, resignMatch, sendGuess, sendTurn } from "../live/client.ts";
import { bearerToken } from "./credentials.ts";
import type { AppEnv } from "./env.ts";
import { type StartOptions, start } from "./start.ts";

/** The server keeps each match in an object of its own. */
export function objectStore(c: Context<AppEnv>): PlayStore {
  return {
    start: (request) => start(c, startOptions(c, request)),
    guess: (id, guess, turn) => sendGuess(c.env, id, guess, turn),
    turn: (id, turn, guesses) => sendTurn(c.env, id, turn, guesses),
    read: (id) => readMatch(c.env, id),
    resign: (id) => resignMatch(c.env, id),
    replyFields: () => readPlayReply(c.env),
  };
}

function startOptions(c: Context<AppEnv>, request: Start): StartOptions {
  const { player, games, variant, event, practice, secrets, extra } = request;
  const isNewgame = extra !== undefined;
  return {
    player,
    games,
    key: bearerToken(c) ?? readKey(extra ?? ""),
    isPlain: isNewgame ? (variant ?? event ?? practice ?? secrets) === undefined : undefined,
    variant: variant ?? undefined,
    event: event ?? undefined,
    practice: practice ?? (isNewgame ? false : undefined),
    secrets: secrets ?? undefined,
  };
}

export const textProtocol = textRoutes(objectStore);
