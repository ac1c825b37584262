import type { Context } from "hono";
import { LRUCache } from "lru-cache";
import type { EventDetail } from "../../../api/events.ts";
import type { RankedBoard } from "../../../game/ranking/verdict.ts";
import type { EventTerms } from "../../../game/rules/events.ts";
import { announce, type News } from "../../audience/announce.ts";
import { openDatabase } from "../../history/database.ts";
import type { AppEnv } from "../env.ts";
import { describeEvent } from "./replies.ts";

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

/** Gives the event as the organizer's routes reply with it. */
export function publishEvent(c: Context<AppEnv>, event: EventTerms): Promise<EventDetail> {
  publish(c, { event: event.slug });
  return describeEvent(openDatabase(c.env.DB), event, { withHidden: true });
}
