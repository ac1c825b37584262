import type { Context } from "hono";
import { LRUCache } from "lru-cache";
import type { RankedBoard } from "../../../game/ranking/verdict.ts";
import { announce, type News } from "../../audience/announce.ts";
import type { AppEnv } from "../env.ts";

/** Ranking a board reads all of it, so an isolate keeps it a moment for the request for its next page. */
export const pagedBoards = new LRUCache<string, RankedBoard>({
  max: 4,
  ttl: 10_000,
  ttlResolution: 0,
});

/** Follows every change to the standings that is not a game's. Open pages hear of it after the reply. */
export function publish(c: Context<AppEnv>, news: News): void {
  pagedBoards.clear();
  c.executionCtx.waitUntil(announce(c.env, news));
}
