import type { MiddlewareHandler } from "hono";

/** For the text protocol and the API: any origin may call, and nothing may be cached. */
export const openHeaders: MiddlewareHandler = async (c, next) => {
  c.header("Access-Control-Allow-Origin", "*");
  c.header("Cache-Control", "no-store");
  c.header("X-Content-Type-Options", "nosniff");
  if (c.req.method !== "OPTIONS") return next();
  return c.body(null, 204, {
    "Access-Control-Allow-Methods": "GET, POST, PATCH",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, User-Agent",
    "Access-Control-Max-Age": "86400",
  });
};
