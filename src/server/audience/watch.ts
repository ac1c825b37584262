import type { Context } from "hono";
import { TOPICS } from "../../api/watch/messages.ts";
import { parseName, parseSlug } from "../../game/rules/identifiers.ts";
import { parseVariant } from "../../game/rules/variants.ts";
import { openDatabase } from "../history/database.ts";
import type { AppEnv } from "../router/env.ts";
import { callerAddress } from "../router/limits.ts";
import { joinAudience } from "./audience-object.ts";
import { canBeRead, readTopic } from "./read-view.ts";

/** A socket that follows a page's topics. Asked without one, it gives that socket's first messages. */
export async function watch(c: Context<AppEnv>): Promise<Response> {
  const topics = parseTopics(c.req.query());
  if (c.req.header("Upgrade")?.toLowerCase() === "websocket") {
    return joinAudience(c.env, topics, callerAddress(c));
  }
  const db = openDatabase(c.env.DB);
  const messages = await Promise.all(topics.filter(canBeRead).map((topic) => readTopic(db, topic)));
  return c.json(messages, 200, { "Cache-Control": "no-store" });
}

function parseTopics(query: Record<string, string>): string[] {
  const { variant, event, player, results } = query;
  const board = {
    variant: parseVariant(variant || "digits"),
    event: event ? parseSlug(event) : null,
  };
  return [
    ...(variant || event ? [TOPICS.board(board)] : []),
    ...(player ? [TOPICS.player(parseName(player))] : []),
    ...(results ? [TOPICS.results(parseName(results))] : []),
    ...[TOPICS.events, TOPICS.players].filter((topic) => topic in query),
  ];
}
