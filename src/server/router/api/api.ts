import type { OpenAPIHono } from "@hono/zod-openapi";
import { limitBody, MAX_BODY_KIB } from "../../../api/play/body.ts";
import { methodNotAllowed } from "../../../api/play/errors.ts";
import { openHeaders } from "../../../api/play/headers.ts";
import { matchRoutes } from "../../../api/play/match-routes.ts";
import { mountApi } from "../../../api/play/router.ts";
import { rulesAsMarkdown } from "../../../api/rules-text.ts";
import { Refusal } from "../../../game/rules/refusal.ts";
import { adminOnly } from "../credentials.ts";
import type { AppEnv } from "../env.ts";
import { objectStore } from "../play-store.ts";
import { adminEventRoutes } from "./admin-events.ts";
import { adminMatchRoutes } from "./admin-matches.ts";
import { adminPlayerRoutes } from "./admin-players.ts";
import { adminServerRoutes } from "./admin-server.ts";
import { eventRoutes } from "./events.ts";
import { handInRoutes } from "./hand-ins.ts";
import { leaderboardRoutes } from "./leaderboard.ts";
import { playerRoutes } from "./players.ts";
import { newRouter } from "./router.ts";

export type ApiDocument = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

export const api: OpenAPIHono<AppEnv> = newRouter();

const ROUTERS = [
  matchRoutes(objectStore),
  playerRoutes,
  leaderboardRoutes,
  eventRoutes,
  handInRoutes,
  adminPlayerRoutes,
  adminEventRoutes,
  adminMatchRoutes,
  adminServerRoutes,
];

api.use("/api/*", ...openHeaders, limitBody);
api.use("/api/v1/admin/*", adminOnly);
mountApi(api, ROUTERS);
api.all("/api/v1/openapi.json", (c) => {
  if (c.req.method === "GET" || c.req.method === "HEAD") return c.json(apiDocument);
  throw methodNotAllowed(c, ["GET"]);
});
api.all("/api/*", () => {
  throw new Refusal("not_found", "no such path; /api/v1/openapi.json lists the API's routes");
});

for (const [name, description] of [
  ["key", "A claimed name's key"],
  ["admin", "The organizer's ADMIN_TOKEN"],
] as const) {
  api.openAPIRegistry.registerComponent("securitySchemes", name, {
    type: "http",
    scheme: "bearer",
    description,
  });
}

// Built at start-up, which has a second of CPU time where a request has 10 ms.
export const apiDocument: ApiDocument = api.getOpenAPI31Document({
  openapi: "3.1.0",
  info: {
    title: "Mastermind API",
    version: "1",
    description: `Bodies are JSON of at most ${MAX_BODY_KIB} KiB, and unknown fields are refused. Times are ISO 8601 in UTC.\n\n${rulesAsMarkdown()}`,
    license: { name: "MIT" },
  },
});
