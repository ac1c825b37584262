import type { Context } from "hono";
import { expandIPv6 } from "hono/utils/ipaddr";
import type { ServerSettings } from "../../api/admin-server.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { Payer } from "../history/budget.ts";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOOPBACK_ADDRESS = /^((::ffff:)?127(\.\d+){3}|::1)$/;

/**
 * Cloudflare overwrites CF-Connecting-IP and routes by host name, so a caller of a deployed server
 * controls neither. Both must say loopback; no other header has a say.
 */
export function isLoopback(c: Context): boolean {
  const address = c.req.header("CF-Connecting-IP") ?? "::1";
  return LOOPBACK_ADDRESS.test(address) && LOOPBACK_HOST.test(new URL(c.req.url).hostname);
}

/** One person holds a whole IPv6 /64, so that counts as one address. */
export function callerAddress(c: Context): string {
  const header = c.req.header("CF-Connecting-IP") ?? "unknown";
  const address = header.toLowerCase().replace(/^::ffff:(?=\d+\.)/, "");
  if (!/^[\da-f]*:[\da-f:]*$/.test(address)) return address.slice(0, 45);
  return `${expandIPv6(address).slice(0, 19)}::/64`;
}

/** The daily budget that this caller is held to; 0 for none. */
export function budgetFor(c: Context, settings: ServerSettings): Payer {
  return { dailyBudget: isLoopback(c) ? 0 : settings.dailyBudget, address: callerAddress(c) };
}

/** Counts this request against its address, and against `name` at that address if one is given. */
export async function enforceRate(c: Context, limiter: RateLimit, name = ""): Promise<void> {
  if (isLoopback(c)) return;
  if ((await limiter.limit({ key: `${callerAddress(c)} ${name.toLowerCase()}` })).success) return;
  throw new Refusal("rate_limited", "too many requests like this one; wait a minute", 60);
}
