import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

const neverCached: MiddlewareHandler = (c, next) => {
  c.header("Cache-Control", "no-store");
  c.header("X-Content-Type-Options", "nosniff");
  return next();
};

/** For the text protocol and the API: nothing may be cached, and any origin may call. */
export const openHeaders = [
  neverCached,
  cors({
    allowMethods: ["GET", "POST", "PATCH", "DELETE"],
    allowHeaders: ["Authorization", "Content-Type", "User-Agent", "Idempotency-Key"],
    exposeHeaders: ["Retry-After"],
    maxAge: 86_400,
  }),
] as const;
