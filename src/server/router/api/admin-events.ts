import * as routes from "../../../api/admin-events.ts";
import type { EventDetail } from "../../../api/events.ts";
import { readSettings } from "../../../api/settings.ts";
import { suitsPlainStarts } from "../../../game/rules/events.ts";
import { parseMeasure } from "../../../game/rules/measures.ts";
import { quotaWarnings } from "../../budget/free-day.ts";
import { openDatabase } from "../../history/database.ts";
import { cancelEvent, closeEvent } from "../../history/event-endings.ts";
import { amendEvent, createEvent } from "../../history/event-plans.ts";
import { deliverNotices } from "../../live/chores-object.ts";
import { publish, publishEvent } from "./changes.ts";
import { newRouter } from "./router.ts";

export const adminEventRoutes = newRouter();

adminEventRoutes.openapi(routes.createEvent, async (c) => {
  const { defaultVariant, dailyBudget } = readSettings(c.env);
  const { rankBy = "skill", ...given } = c.req.valid("json");
  const terms = {
    variant: defaultVariant,
    minMatch: 1,
    playsHandIns: false,
    archived: false,
    ...given,
  };
  const takesPlainStarts =
    !terms.playsHandIns && (terms.takesPlainStarts ?? suitsPlainStarts(terms));
  const event = { ...terms, rankBy: parseMeasure(rankBy), takesPlainStarts };
  await createEvent(openDatabase(c.env.DB), event);
  return c.json(withWarnings(await publishEvent(c, event), dailyBudget), 201);
});

adminEventRoutes.openapi(routes.amendEvent, async (c) => {
  const { rankBy, ...rest } = c.req.valid("json");
  const amendment = { ...rest, ...(rankBy !== undefined && { rankBy: parseMeasure(rankBy) }) };
  const { dailyBudget, gameLifetimeSeconds } = readSettings(c.env);
  const { slug } = c.req.valid("param");
  const event = await amendEvent(openDatabase(c.env.DB), slug, amendment, gameLifetimeSeconds);
  if (amendment.closesAt) await deliverNotices(c.env);
  return c.json(withWarnings(await publishEvent(c, event), dailyBudget), 200);
});

adminEventRoutes.openapi(routes.closeEvent, async (c) => {
  const db = openDatabase(c.env.DB);
  const event = await closeEvent(db, c.req.valid("param").slug, Date.now());
  const pending = await deliverNotices(c.env);
  return c.json({ ...(await publishEvent(c, event)), pending }, 200);
});

adminEventRoutes.openapi(routes.cancelEvent, async (c) => {
  const { slug } = c.req.valid("param");
  const games = await cancelEvent(openDatabase(c.env.DB), slug, Date.now());
  publish(c, { event: slug });
  return c.json({ slug, games, pending: await deliverNotices(c.env) }, 200);
});

function withWarnings(event: EventDetail, dailyBudget: number): routes.PlannedEvent {
  return { ...event, warnings: event.status === "closed" ? [] : quotaWarnings(event, dailyBudget) };
}
