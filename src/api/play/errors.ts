import type { Context } from "hono";
import { withoutKeys } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { ERRORS } from "../errors.ts";

type ShowPage = (refusal: Refusal) => Response | Promise<Response>;

/** The one place where a refusal becomes a reply: JSON, a page, or a line of text. */
export function refusalReply(
  c: Context,
  refusal: Refusal,
  showPage?: ShowPage,
): Response | Promise<Response> {
  const { code, retryAfterSeconds = 2 } = refusal;
  const message = withoutKeys(refusal.message);
  const { status } = ERRORS[code];
  c.status(status);
  if (status === 429 || status === 503) c.header("Retry-After", String(retryAfterSeconds));
  if (status === 401) c.header("WWW-Authenticate", "Bearer");

  if (/^\/api(\/|$)/.test(c.req.path)) return c.json({ error: { code, message } });
  return showPage?.(new Refusal(code, message)) ?? c.text(`ERROR ${code}: ${message}`);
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
