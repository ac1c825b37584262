import { Hono } from "hono";
import { refuseUnknownPath } from "./api/play/errors.ts";
import { routingPath } from "./api/play/path.ts";
import { textRoutes } from "./api/play/text-routes.ts";
import { sweep } from "./server/live/chores-object.ts";
import { logFailure } from "./server/log.ts";
import { api, apiDocument } from "./server/router/api/api.ts";
import type { AppEnv, Env } from "./server/router/env.ts";
import { errorReplies } from "./server/router/errors.ts";
import { objectStore } from "./server/router/play-store.ts";
import { errorPage } from "./web/pages/error.tsx";
import { pageRoutes } from "./web/routes.ts";
import { warmUp } from "./web/warm-up.tsx";

export { AudienceObject } from "./server/audience/audience-object.ts";
export { ChoresObject } from "./server/live/chores-object.ts";
export { MatchObject } from "./server/live/match-object.ts";

const app = new Hono<AppEnv>({ getPath: routingPath });

app.route("/himastermind", textRoutes(objectStore));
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
