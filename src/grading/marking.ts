// What an organizer must know before the marks go out.
import { plural, withCommas } from "../game/rules/words.ts";
import type { Mark } from "./marks.ts";
import type { Results } from "./results.ts";
import { MOST_GAMES } from "./verdict.ts";

/** With its interval, where that is wide enough to matter. */
export function formatMark({ mark, low, high, gamesToSettle }: Mark): string {
  return gamesToSettle ? `${mark} (${low} to ${high})` : String(mark);
}

export function describeMarking({ entries, matching }: Results): string[] {
  const needs = entries.flatMap(({ mark }) => mark?.gamesToSettle ?? []);
  const games = Math.min(MOST_GAMES, Math.max(...needs));
  const unknown = new Set(matching?.questions.map(({ entry }) => entry)).size;
  const outcome = needs.some((need) => need > games) ? "narrow" : "settle";
  const caveat = entries.some(({ isExact }) => isExact)
    ? ", which samples the exact entries too"
    : "";
  return [
    needs.length > 0 &&
      `Luck could move ${plural(needs.length, "mark")} by over a twentieth of the top mark. A run of ${withCommas(games)} games each would ${outcome} that (--games ${games}${caveat}).`,
    unknown > 0 && `The student is not known for ${plural(unknown, "entry", "entries")}.`,
  ].filter((line) => line !== false);
}
