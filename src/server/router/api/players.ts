import type { Context } from "hono";
import * as routes from "../../../api/players.ts";
import { readSettings } from "../../../api/settings.ts";
import { parseName, parseSlipCode } from "../../../game/rules/identifiers.ts";
import { isoTime } from "../../../game/rules/time.ts";
import { newsOfPlayers } from "../../audience/announce.ts";
import { payerOf, registrationClosed } from "../../history/admission.ts";
import { openDatabase } from "../../history/database.ts";
import { claimName, signIn } from "../../history/keys.ts";
import { listPlayerMatches } from "../../history/matches.ts";
import { type Player, requirePlayer, restartLadder } from "../../history/players.ts";
import { readRatings } from "../../history/standings.ts";
import { bearerToken, isAdmin, requireKey } from "../credentials.ts";
import { MATCH_CURSOR, paginate, readCursor } from "../cursor.ts";
import type { AppEnv } from "../env.ts";
import { budgetFor, enforceRate } from "../limits.ts";
import { publish } from "./changes.ts";
import { summarizeEvent, summarizeMatch } from "./replies.ts";
import { newRouter } from "./router.ts";

export const playerRoutes = newRouter();

playerRoutes.openapi(routes.claimName, async (c) => {
  const settings = readSettings(c.env);
  const wanted = c.req.valid("json").name;
  if (settings.registration === "closed") throw registrationClosed();
  await enforceRate(c, c.env.CLAIM_LIMIT);

  const payer = payerOf(budgetFor(c, settings));
  return c.json(await claimName(openDatabase(c.env.DB), wanted, payer, Date.now()), 201);
});

playerRoutes.openapi(routes.signIn, async (c) =>
  c.json(await signIn(openDatabase(c.env.DB), parseSlipCode(c.req.valid("json").code)), 200),
);

playerRoutes.openapi(routes.readPlayer, async (c) => {
  const { name, keyHash, createdAt, issued } = await playerInPath(c);
  const ratings = await readRatings(openDatabase(c.env.DB), name);
  const totals = ratings.map((rating) => routes.PlayerTotals.parse(rating));
  const events = ratings
    .flatMap(({ terms, started }) =>
      terms && !terms.archived ? { ...summarizeEvent(terms), started } : [],
    )
    .sort((a, b) => Date.parse(a.closesAt) - Date.parse(b.closesAt));
  return c.json({ name, claimed: keyHash !== null, createdAt, totals, issued, events }, 200);
});

playerRoutes.openapi(routes.listMatches, async (c) => {
  const { limit, cursor } = c.req.valid("query");
  const admin = await isAdmin(c);
  const player = await playerInPath(c, admin);
  const hasKey = !admin && bearerToken(c) !== undefined;
  if (hasKey) await requireKey(c, player);

  const rows = await listPlayerMatches(openDatabase(c.env.DB), player.name, {
    limit: limit + 1,
    before: readCursor(cursor, MATCH_CURSOR),
    ...(admin && { live: "all" }),
    ...(hasKey && { live: { owner: player.owner } }),
  });
  const { page, next } = paginate(rows, limit, (row) => [row.startedAt, row.id]);
  return c.json({ matches: page.map(summarizeMatch), next }, 200);
});

playerRoutes.openapi(routes.restartPlayer, async (c) => {
  const player = await playerInPath(c);
  await requireKey(c, player);
  const now = Date.now();
  const db = openDatabase(c.env.DB);
  const news = await newsOfPlayers(db, [player.name]);
  await restartLadder(db, player, now);
  publish(c, news);
  return c.json({ name: player.name, restartedAt: isoTime(now) }, 200);
});

export function playerInPath(c: Context<AppEnv>, evenHidden = false): Promise<Player> {
  return requirePlayer(openDatabase(c.env.DB), parseName(c.req.param("name") ?? ""), evenHidden);
}
