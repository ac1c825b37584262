import type { OpenAPIHono } from "@hono/zod-openapi";
import { rulesAsMarkdown } from "../../../api/rules-text.ts";
import { Refusal } from "../../../game/rules/refusal.ts";
import { adminOnly } from "../credentials.ts";
import type { AppEnv } from "../env.ts";
import { methodNotAllowed } from "../errors.ts";
import { openHeaders } from "../headers.ts";
import { adminEventRoutes } from "./admin-events.ts";
import { adminMatchRoutes } from "./admin-matches.ts";
import { adminPlayerRoutes } from "./admin-players.ts";
import { adminServerRoutes } from "./admin-server.ts";
import { acceptJson, limitBody, MAX_BODY_KIB } from "./body.ts";
import { changesStandings } from "./changes.ts";
import { eventRoutes } from "./events.ts";
import { leaderboardRoutes } from "./leaderboard.ts";
import { matchRoutes } from "./matches.ts";
import { playerRoutes } from "./players.ts";
import { newRouter } from "./router.ts";

export type ApiDocument = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

export const api: OpenAPIHono<AppEnv> = newRouter();

const ROUTERS = [
  matchRoutes,
  playerRoutes,
  leaderboardRoutes,
  eventRoutes,
  adminPlayerRoutes,
  adminEventRoutes,
  adminMatchRoutes,
  adminServerRoutes,
];
const declared = ROUTERS.flatMap(({ openAPIRegistry }) => openAPIRegistry.definitions)
  .filter((definition) => definition.type === "route")
  .map(({ route }) => route);

api.use("/api/*", ...openHeaders, limitBody);
api.use("/api/v1/admin/*", adminOnly);
api.on(["POST", "PATCH", "DELETE"], "/api/v1/admin/*", changesStandings);
for (const { method, path, request } of declared) {
  if (request?.body) api.on(method, routerPath(path), acceptJson);
}
for (const router of ROUTERS) api.route("/api/v1", router);
api.get("/api/v1/openapi.json", (c) => c.json(apiDocument));

for (const path of new Set([...declared.map(({ path }) => path), "/openapi.json"])) {
  const methods = declared
    .filter((route) => route.path === path)
    .map(({ method }) => method.toUpperCase());
  api.all(routerPath(path), (c) => {
    throw methodNotAllowed(c, methods.length > 0 ? methods : ["GET"]);
  });
}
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

function routerPath(path: string): string {
  return `/api/v1${path.replace(/\{(\w+)\}/g, ":$1")}`;
}
