import type { Context } from "hono";
import { joinAudience } from "../server/audience/audience-object.ts";
import { boardQuery, type Message } from "../server/audience/messages.ts";
import { findBoard, readView } from "../server/audience/read-view.ts";
import { openDatabase } from "../server/history/database.ts";
import type { AppEnv } from "../server/router/env.ts";
import { callerAddress } from "../server/router/limits.ts";

/** A socket that follows a board. Asked without one, it answers with that socket's first message. */
export async function watchBoard(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const board = await findBoard(db, new URL(c.req.url).search);
  if (board && c.req.header("Upgrade")?.toLowerCase() === "websocket") {
    return joinAudience(c.env, boardQuery(board), callerAddress(c));
  }
  const message: Message = board
    ? { kind: "board", view: await readView(db, board) }
    : { kind: "gone" };
  return c.json(message, board ? 200 : 410, { "Cache-Control": "no-store" });
}
