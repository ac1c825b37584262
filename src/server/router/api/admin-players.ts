import { z } from "zod";
import * as routes from "../../../api/admin-players.ts";
import { compareNames } from "../../../game/rules/identifiers.ts";
import { newsOfPlayers } from "../../audience/announce.ts";
import { openDatabase } from "../../history/database.ts";
import { lookUpNames } from "../../history/keys.ts";
import { erasePlayer, renamePlayer } from "../../history/names.ts";
import { requirePlayer, setHidden } from "../../history/players.ts";
import { findMentions } from "../../history/reasons.ts";
import { listPlayers } from "../../history/spending.ts";
import { askForKeys, deliverNotices } from "../../live/chores-object.ts";
import { paginate, readCursor } from "../cursor.ts";
import { publish } from "./changes.ts";
import { newRouter } from "./router.ts";

export const adminPlayerRoutes = newRouter();

adminPlayerRoutes.openapi(routes.listPlayers, async (c) => {
  const { limit, cursor } = c.req.valid("query");
  const after = readCursor(cursor, z.string());
  const rows = await listPlayers(openDatabase(c.env.DB), limit + 1, Date.now(), after);
  const { page, next } = paginate(rows, limit, (player) => player.name);
  return c.json({ players: page, next }, 200);
});

adminPlayerRoutes.openapi(routes.previewKeys, async (c) => {
  const { names } = c.req.valid("json");
  return c.json({ names: await lookUpNames(openDatabase(c.env.DB), names) }, 200);
});

adminPlayerRoutes.openapi(routes.issueKeys, async (c) => {
  const { names, codes = false } = c.req.valid("json");
  const keys = await askForKeys(c.env, names, codes);
  // A page shows whether a name has a key, and a new name has no page yet.
  const unclaimed = keys.flatMap(({ name, was }) => (was === "unclaimed" ? name : []));
  if (unclaimed.length > 0) publish(c, { players: unclaimed, boards: [] });
  return c.json({ keys }, 200);
});

adminPlayerRoutes.openapi(routes.changePlayer, async (c) => {
  const db = openDatabase(c.env.DB);
  const changes = c.req.valid("json");
  const player = await requirePlayer(db, c.req.valid("param").name, true);
  const { name = player.name, hidden = player.hidden } = changes;

  const news = await newsOfPlayers(db, [player.name, name]);
  const isRenamed = name !== player.name;
  const rows = isRenamed ? await renamePlayer(db, player.name, name) : 1;
  if (changes.hidden !== undefined) await setHidden(db, name, hidden);
  publish(c, news);
  const pending = isRenamed ? await deliverNotices(c.env) : 0;
  const mentions = compareNames(name, player.name) === 0 ? [] : await findMentions(db, player.name);
  return c.json({ name, hidden, rows, mentions, pending }, 200);
});

adminPlayerRoutes.openapi(routes.erasePlayer, async (c) => {
  const db = openDatabase(c.env.DB);
  const { name } = c.req.valid("param");
  const news = await newsOfPlayers(db, [name]);
  const erased = await erasePlayer(db, name);
  publish(c, news);
  const pending = await deliverNotices(c.env);
  return c.json({ ...erased, mentions: await findMentions(db, name), pending }, 200);
});
