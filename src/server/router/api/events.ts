import { z } from "zod";
import * as routes from "../../../api/events.ts";
import { openDatabase } from "../../history/database.ts";
import { listEvents, requireEvent } from "../../history/events.ts";
import { paginate, readCursor } from "../cursor.ts";
import { describeEvent, summarizeEvent } from "./replies.ts";
import { newRouter } from "./router.ts";

export const eventRoutes = newRouter();

eventRoutes.openapi(routes.listEvents, async (c) => {
  const { limit, cursor } = c.req.valid("query");
  const rows = await listEvents(openDatabase(c.env.DB), limit + 1, readCursor(cursor, z.string()));
  const { page, next } = paginate(rows, limit, (event) => event.slug);
  return c.json({ events: page.map(summarizeEvent), next }, 200);
});

eventRoutes.openapi(routes.readEvent, async (c) => {
  const db = openDatabase(c.env.DB);
  const event = await requireEvent(db, c.req.valid("param").slug);
  return c.json(await describeEvent(db, event, { withHidden: false }), 200);
});
