import type { EventDetail, EventSummary } from "../../../api/events.ts";
import { MatchSummary } from "../../../api/matches.ts";
import { figuresOf } from "../../../game/ranking/figures.ts";
import { type EventTerms, eventPhase } from "../../../game/rules/events.ts";
import type { Database } from "../../history/database.ts";
import { listEntrants } from "../../history/events.ts";
import type { MatchRow } from "../../history/matches.ts";
import { listVoidedMatches } from "../../history/voids.ts";

// Rows of history as the replies that several routes give.

export function summarizeMatch(row: MatchRow): MatchSummary {
  const figures = row.games > 0 ? figuresOf(row) : undefined;
  return MatchSummary.parse({
    ...row,
    event: row.event || null,
    games: row.size,
    mean: figures?.mean ?? null,
    skill: figures?.skill ?? null,
  });
}

export function summarizeEvent(event: EventTerms): EventSummary {
  return { ...event, status: eventPhase(event, Date.now()) };
}

export async function describeEvent(
  db: Database,
  event: EventTerms,
  { withHidden }: { withHidden: boolean },
): Promise<EventDetail> {
  const summary = summarizeEvent(event);
  const [everyone, voided] = await Promise.all([
    listEntrants(db, event.slug),
    listVoidedMatches(db, event.slug),
  ]);
  const entrants = everyone.filter(({ hidden }) => withHidden || !hidden);
  return {
    ...summary,
    entrants: entrants.map(({ player }) => player),
    progress: entrants.map(({ player, started, ended }) => ({ player, started, ended })),
    voided,
  };
}
