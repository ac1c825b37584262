import { logFailure } from "../log.ts";
import { type AudienceEnv, audienceOf, QUIET_MS } from "./audience-object.ts";
import { type News, newsOfPlayers } from "./news.ts";

export { type AudienceEnv, type News, newsOfPlayers };

/** When this isolate last found that no page was open. */
let foundEmptyAt = Number.NEGATIVE_INFINITY;
let hasLostNews = false;

/** Tells the open pages that show it of a change that is already in history. Never throws. */
export async function announce(env: AudienceEnv, news: News): Promise<void> {
  const now = Date.now();
  if (foundEmptyAt <= now && now < foundEmptyAt + QUIET_MS) return;
  const told = hasLostNews ? "everything" : news;
  hasLostNews = false;
  try {
    // Assumed empty only once the object has said so, and from the moment that it was asked.
    if (!(await audienceOf(env).hear(told))) foundEmptyAt = now;
  } catch (error) {
    // The next announcement makes up for this one.
    hasLostNews = true;
    logFailure("announcement", error);
  }
}
