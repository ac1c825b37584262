import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Env, TypedResponse } from "hono";
import { isoTime } from "../../game/rules/time.ts";
import * as routes from "../matches.ts";
import { contractRouter } from "./router.ts";
import type { Json, StoreFor } from "./store.ts";

/** The four routes that play many games a request. */
export function matchRoutes<E extends Env>(storeFor: StoreFor<E>): OpenAPIHono<E> {
  const router = contractRouter<E>();

  router.openapi(routes.startMatch, async (c) => {
    const start = c.req.valid("json");
    const { id, variant, expiresAt } = await storeFor(c).start(start);
    return c.json({ id, games: start.games, variant, expiresAt: isoTime(expiresAt) }, 201);
  });

  router.openapi(routes.playTurn, async (c) => {
    const { turn, guesses } = c.req.valid("json");
    // A list or an object is never a guess, and a deeply nested one could not be sent on.
    const entries = guesses.map((entry) => (entry && typeof entry === "object" ? false : entry));
    return relay(c, await storeFor(c).turn(c.req.valid("param").id, turn, entries));
  });

  router.openapi(routes.readMatch, async (c) =>
    relay(c, await storeFor(c).read(c.req.valid("param").id)),
  );

  router.openapi(routes.resignMatch, async (c) =>
    relay(c, await storeFor(c).resign(c.req.valid("param").id)),
  );

  return router;
}

/** Passes on JSON that the store wrote, from values of the contract's types. */
function relay(c: Context, json: Json): Response & TypedResponse<never, 200, "json"> {
  const response = c.newResponse(json, 200, { "Content-Type": "application/json" });
  return response as Response & TypedResponse<never, 200, "json">;
}
