import type { Context, ErrorHandler } from "hono";
import { routePath } from "hono/route";
import { refusalReply } from "../../api/play/errors.ts";
import type { Refusal } from "../../game/rules/refusal.ts";
import { asRefusal } from "../log.ts";
import type { AppEnv } from "./env.ts";

export type ErrorPage = (c: Context<AppEnv>, refusal: Refusal) => Response | Promise<Response>;

/** Any error is told as a refusal, and to a browser as a page. */
export function errorReplies(errorPage: ErrorPage): ErrorHandler<AppEnv> {
  return (error, c) => {
    const refusal = asRefusal(`${c.req.method} ${routePath(c)}`, error);
    return refusalReply(c, refusal, wantsPage(c) ? (shown) => errorPage(c, shown) : undefined);
  };
}

function wantsPage(c: Context<AppEnv>): boolean {
  if (c.var.isPage) return true;
  const isBrowser = c.req.header("Accept")?.includes("text/html") ?? false;
  return isBrowser && !c.req.path.startsWith("/himastermind");
}
