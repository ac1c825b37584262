import type { Context } from "hono";
import type { Settings } from "../platform/settings.ts";
import { Refusal } from "../rules/refusal.ts";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOOPBACK_ADDRESS = /^((::ffff:)?127(\.\d+){3}|::1)$/;

/**
 * Cloudflare overwrites CF-Connecting-IP and routes by host name, so a caller of a deployed server
 * controls neither. Both must say loopback; no other header has a say.
 */
function isLoopback(c: Context): boolean {
  const address = c.req.header("CF-Connecting-IP") ?? "::1";
  return LOOPBACK_ADDRESS.test(address) && LOOPBACK_HOST.test(new URL(c.req.url).hostname);
}

/** The daily budget that this caller is held to; 0 for none. */
export function budgetFor(c: Context, settings: Settings): number {
  return isLoopback(c) ? 0 : settings.dailyBudget;
}

/** Counts this request against its address, and against `name` at that address if one is given. */
export async function enforceRate(c: Context, limiter: RateLimit, name = ""): Promise<void> {
  if (isLoopback(c)) return;
  const key = `${c.req.header("CF-Connecting-IP") ?? "unknown"} ${name.toLowerCase()}`;
  if ((await limiter.limit({ key })).success) return;
  throw new Refusal("rate_limited", "too many requests like this one; wait a minute", 60);
}
