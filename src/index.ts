import { Hono } from "hono";
import { api, apiDocument } from "./http/api/api.ts";
import type { AppEnv, Env } from "./http/env.ts";
import { errorReplies, refuseUnknownPath } from "./http/errors.ts";
import { routingPath } from "./http/path.ts";
import { textProtocol } from "./http/text-protocol.ts";
import { sweep } from "./live/sweep.ts";
import { logFailure } from "./platform/log.ts";
import { errorPage } from "./web/pages/error.tsx";
import { pageRoutes } from "./web/routes.ts";
import { warmUp } from "./web/warm-up.tsx";

export { AudienceObject } from "./audience/audience-object.ts";
export { MatchObject } from "./live/match-object.ts";

const app = new Hono<AppEnv>({ getPath: routingPath });

app.route("/himastermind", textProtocol);
app.route("/", api);
app.route("/", pageRoutes(apiDocument));
app.all("*", refuseUnknownPath);
app.onError(errorReplies(errorPage));
warmUp(app).catch((error: unknown) => logFailure("warm-up", error));

export default {
  fetch: app.fetch,
  async scheduled(_controller, env) {
    await sweep(env).catch((error: unknown) => logFailure("sweep", error));
  },
} satisfies ExportedHandler<Env>;
