import type { Context } from "hono";
import { readSlug } from "../../game/rules/identifiers.ts";
import { openDatabase } from "../../server/history/database.ts";
import { requireEvent } from "../../server/history/events.ts";
import type { ResolvedBoard } from "../../server/history/standings.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { renderLivePage } from "./live-page.tsx";

export async function eventPage(c: Context<AppEnv>): Promise<Response> {
  const board = await eventBoard(c);
  return renderLivePage(c, { title: `Event: ${board.event}`, board });
}

export async function projectorPage(c: Context<AppEnv>): Promise<Response> {
  const board = await eventBoard(c);
  return renderLivePage(c, { title: `Projector: ${board.event}`, board, isProjector: true });
}

async function eventBoard(c: Context<AppEnv>): Promise<ResolvedBoard> {
  const slug = readSlug(c.req.param("slug") ?? "") ?? "";
  const terms = await requireEvent(openDatabase(c.env.DB), slug);
  return { variant: terms.variant, event: terms.slug, terms };
}
