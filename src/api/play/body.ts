import type { MiddlewareHandler } from "hono";
import { Refusal } from "../../game/rules/refusal.ts";

/** The largest legal body, 1,000 names of 64 characters, is under 70 KiB. */
export const MAX_BODY_KIB = 512;
const MAX_BODY_BYTES = MAX_BODY_KIB * 1024;
/** Past this, the connection is not worth saving. */
const MAX_DRAINED_BYTES = 16 * MAX_BODY_BYTES;

/**
 * Hono's own limit stops in the middle of a chunked body, and what it leaves unread spoils the
 * connection's next request. This reads such a body to its end before it refuses.
 */
export const limitBody: MiddlewareHandler = async (c, next) => {
  const { body } = c.req.raw;
  const declared = c.req.header("Transfer-Encoding") ? undefined : c.req.header("Content-Length");
  let size = Number(declared ?? 0);
  if (body && declared === undefined) {
    const kept: Uint8Array[] = [];
    for await (const chunk of body) {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) kept.push(chunk);
      if (size > MAX_DRAINED_BYTES) break;
    }
    c.req.raw = new Request(c.req.raw, { body: new Blob(kept) });
  }
  if (size <= MAX_BODY_BYTES) return next();
  throw new Refusal("too_large", `a request's body may be at most ${MAX_BODY_KIB} KiB`);
};

/** Reads the body as JSON whatever its Content-Type, because `curl -d` calls everything a form. */
export const acceptJson: MiddlewareHandler = async (c, next) => {
  // Decoded by hand, because the runtime warns when a form is read as text. A BOM is dropped.
  const text = new TextDecoder().decode(await c.req.raw.arrayBuffer());
  try {
    JSON.parse(text);
  } catch {
    // The parser's own message quotes the body, which may hold a key or a secret.
    throw new Refusal(
      "invalid_request",
      'the body is not valid JSON; send an object such as {"field": "text"}, with double quotes',
    );
  }
  const headers = new Headers(c.req.raw.headers);
  headers.set("Content-Type", "application/json");
  c.req.raw = new Request(c.req.url, { method: c.req.method, headers, body: text });
  return next();
};
