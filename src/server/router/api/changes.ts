import type { MiddlewareHandler } from "hono";
import { announce } from "../../audience/announce.ts";
import type { AppEnv } from "../env.ts";
import { forgetPagedBoards } from "./paged-boards.ts";

/** For routes that may change any standing. Open pages hear of it after the reply. */
export const changesStandings: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  if (!c.res.ok) return;
  forgetPagedBoards();
  c.executionCtx.waitUntil(announce(c.env, "everything"));
};
