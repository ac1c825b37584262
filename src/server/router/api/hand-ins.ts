import type { Context } from "hono";
import { z } from "zod";
import * as routes from "../../../api/hand-ins.ts";
import { readSettings } from "../../../api/settings.ts";
import type { EventTerms } from "../../../game/rules/events.ts";
import { checkSource } from "../../../game/rules/hand-ins.ts";
import { parseName, parseSlug } from "../../../game/rules/identifiers.ts";
import { Refusal } from "../../../game/rules/refusal.ts";
import { payerOf } from "../../history/admission.ts";
import { openDatabase } from "../../history/database.ts";
import { listEntries, recordExactScores } from "../../history/entries.ts";
import { requireEvent } from "../../history/events.ts";
import { keepHandIn, listHandIns, readCountingHandIns } from "../../history/hand-ins.ts";
import { isAdmin, requireKey } from "../credentials.ts";
import { fitting, paginate, readCursor } from "../cursor.ts";
import type { AppEnv } from "../env.ts";
import { budgetFor, enforceRate } from "../limits.ts";
import { publishEvent } from "./changes.ts";
import { playerInPath } from "./players.ts";
import { newRouter } from "./router.ts";

/** Holds a page's JSON within the Worker's CPU time. */
const SOURCE_BYTES_PER_PAGE = 400_000;

export const handInRoutes = newRouter();

handInRoutes.openapi(routes.handIn, async (c) => {
  const handIn = c.req.valid("json");
  const player = await playerInPath(c);
  if (player.keyHash) await requireKey(c, player);
  if (!player.issued) {
    throw new Refusal(
      "forbidden",
      "only a name whose key the organizer issued may hand in; ask for one",
    );
  }
  checkSource(handIn.source);
  await enforceRate(c, c.env.CLAIM_LIMIT, player.name);
  const payer = payerOf(budgetFor(c, readSettings(c.env)));
  return c.json(await keepHandIn(openDatabase(c.env.DB), player.name, handIn, payer), 201);
});

handInRoutes.openapi(routes.listHandIns, async (c) => {
  const admin = await isAdmin(c);
  const player = await playerInPath(c, admin);
  if (!admin) await requireKey(c, player);
  const { limit } = c.req.valid("query");
  return c.json({ handIns: await listHandIns(openDatabase(c.env.DB), player.name, limit) }, 200);
});

handInRoutes.openapi(routes.listEventHandIns, async (c) => {
  const { player, limit, cursor } = c.req.valid("query");
  const [db, event] = [openDatabase(c.env.DB), await eventInPath(c)];
  const range = { after: readCursor(cursor, z.string()), only: player && parseName(player) };
  const entries = (await listEntries(db, event, range)).filter(({ handIn }) => handIn);
  const room = fitting(entries, ({ size }) => size ?? 0, SOURCE_BYTES_PER_PAGE);
  const names = entries.map((entry) => entry.player);
  const { page, next } = paginate(names, Math.min(limit, room), (name) => name);
  return c.json({ handIns: await readCountingHandIns(db, page, event.opensAt), next }, 200);
});

handInRoutes.openapi(routes.listEntries, async (c) => {
  const entries = await listEntries(openDatabase(c.env.DB), await eventInPath(c));
  return c.json({ entries: entries.map(({ size: _, ...entry }) => entry) }, 200);
});

handInRoutes.openapi(routes.recordExactScores, async (c) => {
  const [db, event] = [openDatabase(c.env.DB), await eventInPath(c)];
  await recordExactScores(db, event, c.req.valid("json").scores);
  return c.json(await publishEvent(c, event), 200);
});

function eventInPath(c: Context<AppEnv>): Promise<EventTerms> {
  return requireEvent(openDatabase(c.env.DB), parseSlug(c.req.param("slug") ?? ""));
}
