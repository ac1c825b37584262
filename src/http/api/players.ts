import { createRoute, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { registrationClosed } from "../../history/admission.ts";
import { openDatabase } from "../../history/database.ts";
import { listPlayerMatches, type MatchRow } from "../../history/matches.ts";
import { claimName, type Player, requirePlayer, restartLadder } from "../../history/players.ts";
import { readScores } from "../../history/standings.ts";
import { readSettings } from "../../platform/settings.ts";
import { parseName } from "../../rules/identifiers.ts";
import { isoTime } from "../../rules/time.ts";
import { bearerToken, isAdmin, mintKey, requireKey } from "../credentials.ts";
import { MATCH_CURSOR, paginate, readCursor } from "../cursor.ts";
import type { AppEnv } from "../env.ts";
import { budgetFor, enforceRate } from "../limits.ts";
import {
  body,
  json,
  Next,
  newRouter,
  OPTIONAL_KEY,
  pageQuery,
  refusals,
  withBody,
} from "./routing.ts";
import { IssuedKey, matchFields, Name, NameParam, scoreFields, Time, Variant } from "./shapes.ts";

const Totals = z.object({
  variant: Variant,
  event: z.string().nullable().describe("Null for the ladder"),
  ...scoreFields,
  histogram: z.record(z.string(), z.int()).describe("Won games by their number of guesses"),
});

export const MatchSummary = z
  .object({
    ...matchFields,
    player: Name,
    wins: z.int().describe("0 until the match ends"),
    mean: z.number().nullable(),
    voidReason: z.string().nullable(),
  })
  .openapi("MatchSummary");

export const playerRoutes = newRouter();
const tags = ["Players"];

playerRoutes.openapi(
  createRoute({
    method: "post",
    path: "/players",
    tags,
    summary: "Claim a name",
    description: "From then on only its key starts games. Claim a name before it plays for rank.",
    middleware: withBody,
    request: body(z.strictObject({ name: Name })),
    responses: {
      201: json(IssuedKey, "Claimed"),
      ...refusals("invalid_name", "name_taken", "forbidden", "rate_limited"),
    },
  }),
  async (c) => {
    const settings = readSettings(c.env);
    const wanted = parseName(c.req.valid("json").name);
    if (settings.registration === "closed") throw registrationClosed();
    await enforceRate(c, c.env.CLAIM_LIMIT);

    const holder = await mintKey(wanted);
    const budget = budgetFor(c, settings);
    const name = await claimName(openDatabase(c.env.DB), holder, budget, Date.now());
    return c.json({ name, key: holder.key }, 201);
  },
);

playerRoutes.openapi(
  createRoute({
    method: "get",
    path: "/players/{name}",
    tags,
    summary: "Read a player",
    description: "Totals and a histogram for each variant's ladder and each event.",
    request: { params: NameParam },
    responses: {
      200: json(
        z.object({ name: Name, claimed: z.boolean(), createdAt: Time, totals: z.array(Totals) }),
        "The player",
      ),
      ...refusals("invalid_name", "not_found"),
    },
  }),
  async (c) => {
    const { name, keyHash, createdAt } = await playerInPath(c);
    const scores = await readScores(openDatabase(c.env.DB), name);
    const totals = scores.map((score) => Totals.parse({ ...score, event: score.event || null }));
    return c.json({ name, claimed: keyHash !== null, createdAt, totals }, 200);
  },
);

playerRoutes.openapi(
  createRoute({
    method: "get",
    path: "/players/{name}/matches",
    tags,
    summary: "List a player's matches",
    description: "Ended ones, newest first. With the key or the admin token, live ones too.",
    security: [...OPTIONAL_KEY, { admin: [] }],
    request: { params: NameParam, query: z.object(pageQuery(50, 200)) },
    responses: {
      200: json(z.object({ matches: z.array(MatchSummary), next: Next }), "One page"),
      ...refusals("invalid_name", "not_found", "wrong_key"),
    },
  }),
  async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const admin = await isAdmin(c);
    const player = await playerInPath(c, admin);
    const withLive = bearerToken(c) !== undefined;
    if (withLive && !admin) await requireKey(c, player);

    const rows = await listPlayerMatches(openDatabase(c.env.DB), player.name, {
      limit: limit + 1,
      withLive,
      before: readCursor(cursor, MATCH_CURSOR),
    });
    const { page, next } = paginate(rows, limit, (row) => [row.startedAt, row.id]);
    return c.json({ matches: page.map(summarize), next }, 200);
  },
);

playerRoutes.openapi(
  createRoute({
    method: "post",
    path: "/players/{name}/restart",
    tags,
    summary: "Restart on the ladder",
    description: "Once in 24 hours. Only later starts count on the ladder; history stays.",
    security: [{ key: [] }],
    request: { params: NameParam },
    responses: {
      200: json(z.object({ name: Name, restartedAt: Time }), "Restarted"),
      ...refusals("invalid_name", "not_found", "key_required", "wrong_key", "rate_limited"),
    },
  }),
  async (c) => {
    const player = await playerInPath(c);
    await requireKey(c, player);
    const now = Date.now();
    await restartLadder(openDatabase(c.env.DB), player, now);
    return c.json({ name: player.name, restartedAt: isoTime(now) }, 200);
  },
);

export function summarize(row: MatchRow): z.infer<typeof MatchSummary> {
  return {
    id: row.id,
    player: row.player,
    variant: row.variant,
    event: row.event || null,
    practice: row.practice,
    status: row.status,
    games: row.size,
    startedAt: row.startedAt,
    expiresAt: row.expiresAt,
    endedAt: row.endedAt,
    wins: row.wins,
    mean: row.games > 0 ? row.scoreSum / row.games : null,
    voidReason: row.voidReason,
  };
}

function playerInPath(c: Context<AppEnv>, evenHidden = false): Promise<Player> {
  return requirePlayer(openDatabase(c.env.DB), parseName(c.req.param("name") ?? ""), evenHidden);
}
