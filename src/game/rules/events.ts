import { MAX_MATCH_GAMES } from "./match.ts";
import type { Measure } from "./measures.ts";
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
  readonly rankBy: Measure;
  /** An entrant's `newgame` that names no other game is one of its games. */
  readonly takesPlainStarts: boolean;
  /** The organizer plays each entrant's last hand-in from before the opening. */
  readonly playsHandIns: boolean;
  readonly archived: boolean;
}

export interface EventPlan extends EventTerms {
  readonly entrants: readonly string[];
}

export const EVENT_PHASES = ["upcoming", "open", "closed"] as const;

export type EventPhase = (typeof EVENT_PHASES)[number];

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

/** What `takesPlainStarts` is unless the organizer says: a plain start is one game, by the entrant. */
export function suitsPlainStarts(terms: Pick<EventTerms, "minMatch" | "playsHandIns">): boolean {
  return terms.minMatch === 1 && !terms.playsHandIns;
}

export function checkPlan(plan: EventPlan): void {
  if (plan.closesAt <= plan.opensAt) throw invalid("closesAt must be later than opensAt");
  const largestStart = Math.min(plan.games, MAX_MATCH_GAMES);
  if (plan.minMatch > largestStart) throw invalid(`minMatch must be at most ${largestStart}`);
  if (plan.takesPlainStarts && plan.minMatch > 1) {
    throw invalid("a plain start is one game, so with takesPlainStarts minMatch must be 1");
  }
  if (plan.entrants.length > MAX_ENTRANTS) {
    throw invalid(`an event takes at most ${MAX_ENTRANTS} entrants`);
  }
}

const FIXED_TERMS = [
  "variant",
  "games",
  "minMatch",
  "opensAt",
  "rankBy",
  "playsHandIns",
  "takesPlainStarts",
] as const;

/** Why a change would alter the meaning of games already played, if it would. */
export function findUnfairChange(before: EventPlan, after: EventPlan): string | undefined {
  const fixed = FIXED_TERMS.find((term) => before[term] !== after[term]);
  if (fixed) return `${fixed} cannot change`;
  if (after.closesAt < before.closesAt) return "closesAt can only move later; or close it now";
  const [dropped] = namesMissingFrom(after.entrants, before.entrants);
  if (!dropped) return undefined;
  return `entrants must keep ${dropped}; list everyone, or send only the newcomers as addEntrants`;
}

export function namesMissingFrom(list: readonly string[], names: readonly string[]): string[] {
  const listed = new Set(list.map((name) => name.toLowerCase()));
  return names.filter((name) => !listed.has(name.toLowerCase()));
}

function invalid(message: string): Refusal {
  return new Refusal("invalid_request", message);
}
