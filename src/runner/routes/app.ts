import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { limitBody } from "../../api/play/body.ts";
import { refusalReply, refuseUnknownPath } from "../../api/play/errors.ts";
import { openHeaders } from "../../api/play/headers.ts";
import { matchRoutes } from "../../api/play/match-routes.ts";
import { routingPath } from "../../api/play/path.ts";
import { mountApi } from "../../api/play/router.ts";
import type { PlayStore } from "../../api/play/store.ts";
import { textRoutes } from "../../api/play/text-routes.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { RunMatches } from "./run-matches.ts";

interface RunEnv {
  Bindings: { matches: RunMatches };
}

const storeFor = (c: Context<RunEnv>): PlayStore =>
  c.env.matches.storeFor(c.req.header("Idempotency-Key"));

/** The server's own play routes, over one run's matches. */
export const app = new OpenAPIHono<RunEnv>({
  // An address in a source may have a path of its own in front.
  getPath: (request) =>
    routingPath(request).replace(
      /^.*?\/(newgame|play|matches)(?=\/|$)/,
      (_, route) => `${route === "matches" ? "/api/v1" : "/himastermind"}/${route}`,
    ),
});

app.route("/himastermind", textRoutes(storeFor));
app.use("/api/*", ...openHeaders, limitBody);
mountApi(app, [matchRoutes(storeFor)]);
app.all("*", refuseUnknownPath);
app.onError((error, c) =>
  refusalReply(c, error instanceof Refusal ? error : new Refusal("internal_error", error.message)),
);
