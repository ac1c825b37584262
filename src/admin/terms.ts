// An event's terms, for whoever creates it.
import type { NewEvent, PlannedEvent } from "../api/admin-events.ts";
import { DAY_MS, isoTime } from "../game/rules/time.ts";
import { plural } from "../game/rules/words.ts";

/** Hand-ins are played when the organizer is ready, and the event is closed once they have been. */
const DAYS_TO_PLAY_HAND_INS = 30;

export function closeForHandIns(deadline: NewEvent["opensAt"]): string {
  return isoTime(Math.max(Date.parse(deadline), Date.now()) + DAYS_TO_PLAY_HAND_INS * DAY_MS);
}

export function describeTerms(event: PlannedEvent): string[] {
  const { slug, variant, games, minMatch, rankBy, entrants } = event;
  const matches = minMatch > 1 ? `, in matches of ${minMatch} or more` : "";
  return [
    `${slug}: ${plural(entrants.length, "entrant")}, ${plural(games, `${variant} game`)} each${matches}, ranked by ${rankBy}`,
    `Opens  ${event.opensAt} (UTC)`,
    `Closes ${event.closesAt} (UTC)`,
    event.takesPlainStarts &&
      "While it is open, an entrant's plain newgame with its key is one of these games.",
    event.playsHandIns &&
      "The opening is the deadline for hand-ins. The organizer's page then plays them.",
  ].filter((line) => typeof line === "string");
}
