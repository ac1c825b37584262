import { MAX_MATCH_GAMES } from "./match.ts";
import { Refusal } from "./refusal.ts";
import type { VariantName } from "./variants.ts";

export const MAX_EVENT_GAMES = 100_000;
export const MAX_ENTRANTS = 1000;

/** Times are ISO 8601 in UTC with milliseconds, so they compare as strings. */
export interface EventTerms {
  readonly slug: string;
  readonly variant: VariantName;
  readonly games: number;
  readonly minMatch: number;
  readonly opensAt: string;
  readonly closesAt: string;
}

export interface EventPlan extends EventTerms {
  readonly entrants: readonly string[];
}

export type EventPhase = "upcoming" | "open" | "closed";

export function eventPhase(event: EventTerms, now: number): EventPhase {
  if (now < Date.parse(event.opensAt)) return "upcoming";
  return now < Date.parse(event.closesAt) ? "open" : "closed";
}

export function requireOpen(event: EventTerms, now: number): void {
  const phase = eventPhase(event, now);
  if (phase === "open") return;
  const when = phase === "upcoming" ? `opens at ${event.opensAt}` : `closed at ${event.closesAt}`;
  throw new Refusal("event_closed", `the event ${event.slug} ${when}`);
}

export function checkPlan(plan: EventPlan): void {
  if (plan.closesAt <= plan.opensAt) throw invalid("closesAt must be later than opensAt");
  const largestStart = Math.min(plan.games, MAX_MATCH_GAMES);
  if (plan.minMatch > largestStart) throw invalid(`minMatch must be at most ${largestStart}`);
  if (plan.entrants.length > MAX_ENTRANTS) {
    throw invalid(`an event takes at most ${MAX_ENTRANTS} entrants`);
  }
}

/** Once an event has opened, no change may alter the meaning of games already played. */
export function checkAmendment(before: EventPlan, after: EventPlan, now: number): void {
  if (eventPhase(before, now) !== "upcoming") {
    const fixed = (["variant", "games", "minMatch", "opensAt"] as const).find(
      (field) => before[field] !== after[field],
    );
    if (fixed) throw invalid(`the event has opened, so ${fixed} cannot change`);
    if (after.closesAt < before.closesAt) {
      throw invalid("the event has opened, so closesAt can only move later");
    }
    const [dropped] = droppedEntrants(before, after);
    if (dropped) {
      throw invalid(
        `the event has opened, so entrants must keep ${dropped}; list everyone, or send only the newcomers as addEntrants`,
      );
    }
  }
  checkPlan(after);
}

export function droppedEntrants(before: EventPlan, after: EventPlan): string[] {
  const kept = new Set(after.entrants.map((name) => name.toLowerCase()));
  return before.entrants.filter((name) => !kept.has(name.toLowerCase()));
}

function invalid(message: string): Refusal {
  return new Refusal("invalid_request", message);
}
