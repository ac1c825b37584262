import * as routes from "../../../api/admin-events.ts";
import { readDailyBudget, readDefaultVariant, readSettings } from "../../../api/settings.ts";
import { type EventTerms, suitsPlainStarts } from "../../../game/rules/events.ts";
import { parseNames, parseSlug } from "../../../game/rules/identifiers.ts";
import { parseMeasure } from "../../../game/rules/measures.ts";
import { parseVariant } from "../../../game/rules/variants.ts";
import { quotaWarnings } from "../../budget/free-day.ts";
import { openDatabase } from "../../history/database.ts";
import { cancelEvent, closeEvent } from "../../history/event-endings.ts";
import { amendEvent, createEvent } from "../../history/event-plans.ts";
import { deliverNotices } from "../../live/chores-object.ts";
import type { Env } from "../env.ts";
import { publish } from "./changes.ts";
import { describeEvent } from "./replies.ts";
import { newRouter } from "./router.ts";

export const adminEventRoutes = newRouter();

adminEventRoutes.openapi(routes.createEvent, async (c) => {
  const { slug, variant, entrants, rankBy = "skill", ...given } = c.req.valid("json");
  const terms = { minMatch: 1, playsHandIns: false, archived: false, ...given };
  const event = {
    ...terms,
    slug: parseSlug(slug, "slug"),
    variant: variant === undefined ? readDefaultVariant(c.env) : parseVariant(variant),
    rankBy: parseMeasure(rankBy),
    takesPlainStarts: !terms.playsHandIns && (terms.takesPlainStarts ?? suitsPlainStarts(terms)),
  };
  const dailyBudget = readDailyBudget(c.env);
  await createEvent(openDatabase(c.env.DB), {
    ...event,
    entrants: parseNames(entrants, "entrants"),
  });
  publish(c, { event: event.slug });
  return c.json(await describePlan(c.env, event, dailyBudget), 201);
});

adminEventRoutes.openapi(routes.amendEvent, async (c) => {
  const { variant, rankBy, entrants, addEntrants, ...rest } = c.req.valid("json");
  const amendment = {
    ...rest,
    ...(variant !== undefined && { variant: parseVariant(variant) }),
    ...(rankBy !== undefined && { rankBy: parseMeasure(rankBy) }),
    ...(entrants && { entrants: parseNames(entrants, "entrants") }),
    ...(addEntrants && { addEntrants: parseNames(addEntrants, "addEntrants") }),
  };
  const { dailyBudget, gameLifetimeSeconds } = readSettings(c.env);
  const event = await amendEvent(
    openDatabase(c.env.DB),
    parseSlug(c.req.valid("param").slug),
    amendment,
    gameLifetimeSeconds,
  );
  if (amendment.closesAt) await deliverNotices(c.env);
  publish(c, { event: event.slug });
  return c.json(await describePlan(c.env, event, dailyBudget), 200);
});

adminEventRoutes.openapi(routes.closeEvent, async (c) => {
  const db = openDatabase(c.env.DB);
  const event = await closeEvent(db, parseSlug(c.req.valid("param").slug), Date.now());
  const pending = await deliverNotices(c.env);
  publish(c, { event: event.slug });
  return c.json({ ...(await describeEvent(db, event, { withHidden: true })), pending }, 200);
});

adminEventRoutes.openapi(routes.cancelEvent, async (c) => {
  const slug = parseSlug(c.req.valid("param").slug);
  const games = await cancelEvent(openDatabase(c.env.DB), slug, Date.now());
  publish(c, { event: slug });
  return c.json({ slug, games, pending: await deliverNotices(c.env) }, 200);
});

async function describePlan(
  env: Env,
  event: EventTerms,
  dailyBudget: number,
): Promise<routes.PlannedEvent> {
  const detail = await describeEvent(openDatabase(env.DB), event, { withHidden: true });
  return {
    ...detail,
    warnings: detail.status === "closed" ? [] : quotaWarnings(detail, dailyBudget),
  };
}
