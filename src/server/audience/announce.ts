import type { Board } from "../../game/ranking/standings.ts";
import { logFailure } from "../log.ts";
import { type AudienceEnv, audienceOf, QUIET_MS } from "./audience-object.ts";
import { boardQuery } from "./messages.ts";

export type { AudienceEnv };

/** One player's totals on one board have changed, or anything may have. */
export type News = { readonly board: Board; readonly player: string } | "everything";

/** When this isolate last asked about each board that nobody was watching. */
const foundEmptyAt = new Map<string, number>();
let hasLostNews = false;

/** Tells open pages of a change that is already in history. Never throws. */
export async function announce(env: AudienceEnv, news: News): Promise<void> {
  try {
    if (news === "everything" || hasLostNews) {
      hasLostNews = false;
      await audienceOf(env).everythingChanged();
    } else {
      await announceResult(env, boardQuery(news.board), news.player);
    }
  } catch (error) {
    // The next announcement makes up for this one.
    hasLostNews = true;
    logFailure("announcement", error);
  }
}

async function announceResult(env: AudienceEnv, board: string, player: string): Promise<void> {
  const now = Date.now();
  const emptyAt = foundEmptyAt.get(board) ?? Number.NEGATIVE_INFINITY;
  if (emptyAt <= now && now < emptyAt + QUIET_MS) return;
  // Assumed empty only once the object has said so, and from the moment that it was asked.
  if (!(await audienceOf(env).playerChanged(board, player))) foundEmptyAt.set(board, now);
}
