import { createRoute, z } from "@hono/zod-openapi";
import { openDatabase } from "../../history/database.ts";
import { issueKeys, setHidden } from "../../history/players.ts";
import { MAX_ENTRANTS } from "../../rules/events.ts";
import { parseName, parseNames } from "../../rules/identifiers.ts";
import { mintKey } from "../credentials.ts";
import { body, FOR_ORGANIZER, json, newRouter, refusals, strings, withBody } from "./routing.ts";
import { IssuedKey, Name, NameParam } from "./shapes.ts";

export const adminPlayerRoutes = newRouter();

adminPlayerRoutes.openapi(
  createRoute({
    method: "post",
    path: "/admin/keys",
    ...FOR_ORGANIZER,
    summary: "Issue keys",
    description: "Issues or replaces each name's key, over any claim. All or nothing.",
    middleware: withBody,
    request: body(
      z.strictObject({ names: strings(MAX_ENTRANTS).openapi({ example: ["MazingerZ"] }) }),
    ),
    responses: {
      200: json(z.object({ keys: z.array(IssuedKey) }), "In the order of the names"),
      ...refusals("invalid_name"),
    },
  }),
  async (c) => {
    const minted = await Promise.all(parseNames(c.req.valid("json").names, "names").map(mintKey));
    const holders = minted.map(({ name, keyHash }) => ({ name, keyHash }));
    const stored = await issueKeys(openDatabase(c.env.DB), holders, Date.now());
    const spelling = new Map(stored.map(({ name, keyHash }) => [keyHash, name]));
    const keys = minted.map(({ name, key, keyHash }) => ({
      name: spelling.get(keyHash) ?? name,
      key,
    }));
    return c.json({ keys }, 200);
  },
);

adminPlayerRoutes.openapi(
  createRoute({
    method: "patch",
    path: "/admin/players/{name}",
    ...FOR_ORGANIZER,
    summary: "Hide or show a player",
    description: "A hidden player is in no public reply or standings, and cannot start games.",
    middleware: withBody,
    request: {
      params: NameParam,
      ...body(z.strictObject({ hidden: z.boolean().openapi({ example: true }) })),
    },
    responses: {
      200: json(z.object({ name: Name, hidden: z.boolean() }), "Changed"),
      ...refusals("invalid_name", "not_found"),
    },
  }),
  async (c) => {
    const { hidden } = c.req.valid("json");
    const wanted = parseName(c.req.valid("param").name);
    return c.json({ name: await setHidden(openDatabase(c.env.DB), wanted, hidden), hidden }, 200);
  },
);
