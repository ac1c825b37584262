import { lastChangeAt, type Match } from "../../game/rules/match.ts";
import { nextMidnight } from "../../game/rules/time.ts";
import type { FailureKind } from "../failures.ts";

const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 600_000;

/**
 * When to try a write to history again. The wait is half the time since the match last changed,
 * from a second to ten minutes, so it grows with no stored counter: after 4 minutes, wait 2.
 */
export function retryTime(
  match: Match,
  failure: FailureKind,
  now: number,
  shortest = SHORTEST_WAIT_MS,
): number {
  // Each try before midnight would only spend the objects' quota too. The remainder spreads them out.
  if (failure === "quota") return nextMidnight(now) + (match.startedAt % LONGEST_WAIT_MS);
  const wait = Math.min(Math.max((now - lastChangeAt(match)) / 2, shortest), LONGEST_WAIT_MS);
  const retryAt = now + Math.round(wait);
  return match.expiresAt > now ? Math.min(retryAt, match.expiresAt) : retryAt;
}
