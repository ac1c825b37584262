import type { Context, TypedResponse } from "hono";
import * as routes from "../../../api/matches.ts";
import { isoTime } from "../../../game/rules/time.ts";
import { readMatch, resignMatch, sendTurn } from "../../live/client.ts";
import type { JsonStream, JsonText } from "../../live/outcome.ts";
import { bearerToken } from "../credentials.ts";
import { start } from "../start.ts";
import { newRouter } from "./router.ts";

export const matchRoutes = newRouter();

matchRoutes.openapi(routes.startMatch, async (c) => {
  const request = c.req.valid("json");
  const { id, variant, expiresAt } = await start(c, {
    player: request.player,
    games: request.games,
    key: bearerToken(c),
    variant: request.variant ?? undefined,
    event: request.event ?? undefined,
    practice: request.practice ?? undefined,
    secrets: request.secrets ?? undefined,
  });
  return c.json({ id, games: request.games, variant, expiresAt: isoTime(expiresAt) }, 201);
});

matchRoutes.openapi(routes.playTurn, async (c) => {
  const { turn, guesses } = c.req.valid("json");
  // A list or an object is never a guess, and a deeply nested one could not be sent on.
  const entries = guesses.map((entry) => (entry && typeof entry === "object" ? false : entry));
  return relay(c, await sendTurn(c.env, c.req.valid("param").id, turn, entries));
});

matchRoutes.openapi(routes.readMatch, async (c) =>
  relay(c, await readMatch(c.env, c.req.valid("param").id)),
);

matchRoutes.openapi(routes.resignMatch, async (c) =>
  relay(c, await resignMatch(c.env, c.req.valid("param").id)),
);

/** Passes on JSON that the object wrote, from values of the contract's types. */
function relay(
  c: Context,
  json: JsonText | JsonStream,
): Response & TypedResponse<never, 200, "json"> {
  const response = c.newResponse(json, 200, { "Content-Type": "application/json" });
  return response as Response & TypedResponse<never, 200, "json">;
}
