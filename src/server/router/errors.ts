import type { Context, ErrorHandler } from "hono";
import { routePath } from "hono/route";
import { ERRORS } from "../../api/errors.ts";
import { withoutKeys } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { asRefusal } from "../log.ts";
import type { AppEnv } from "./env.ts";

export type ErrorPage = (c: Context<AppEnv>, refusal: Refusal) => Response | Promise<Response>;

/** The one place where an error becomes a reply: JSON, a page, or a line of text. */
export function errorReplies(errorPage: ErrorPage): ErrorHandler<AppEnv> {
  return (error, c) => {
    const {
      code,
      message: raw,
      retryAfterSeconds,
    } = asRefusal(`${c.req.method} ${routePath(c)}`, error);
    const message = withoutKeys(raw);
    const { status } = ERRORS[code];
    c.status(status);
    if (status === 429 || status === 503) c.header("Retry-After", String(retryAfterSeconds ?? 2));
    if (status === 401) c.header("WWW-Authenticate", "Bearer");

    if (/^\/api(\/|$)/.test(c.req.path)) return c.json({ error: { code, message } });
    if (wantsPage(c)) return errorPage(c, new Refusal(code, message));
    return c.text(`ERROR ${code}: ${message}`);
  };
}

export function methodNotAllowed(c: Context, allowed: readonly string[]): Refusal {
  c.header("Allow", allowed.join(", "));
  return new Refusal("method_not_allowed", `use ${allowed.join(" or ")} for this path`);
}

export function refuseUnknownPath(): never {
  throw new Refusal(
    "not_found",
    "no such path; a game starts with GET /himastermind/newgame/{name}, and /docs lists the rest",
  );
}

function wantsPage(c: Context<AppEnv>): boolean {
  if (c.var.isPage) return true;
  const isBrowser = c.req.header("Accept")?.includes("text/html") ?? false;
  return isBrowser && !c.req.path.startsWith("/himastermind");
}
