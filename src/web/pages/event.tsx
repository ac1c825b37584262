import type { Context } from "hono";
import { openDatabase } from "../../history/database.ts";
import { requireEvent } from "../../history/events.ts";
import type { ResolvedBoard } from "../../history/standings.ts";
import type { AppEnv } from "../../http/env.ts";
import { readSlug } from "../../rules/identifiers.ts";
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
