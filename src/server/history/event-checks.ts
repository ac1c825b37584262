import { type SQL, sql } from "drizzle-orm";
import type { EventTerms } from "../../game/rules/events.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { isoTime } from "../../game/rules/time.ts";
import { plural } from "../../game/rules/words.ts";
import type { Check } from "./checks.ts";

// What a start in an event must pass.

/** The organizer may have closed, cancelled or amended the event since the Worker read it. */
export function eventChecks(
  { slug, games, variant, minMatch, playsHandIns, opensAt, closesAt }: EventTerms,
  now: number,
): Check[] {
  const unless = (condition: SQL): SQL =>
    sql`NOT EXISTS (SELECT 1 FROM events WHERE slug = ${slug} AND ${condition})`;
  return [
    {
      when: unless(sql`opens_at <= ${isoTime(now)} AND closes_at > ${isoTime(now)}`),
      refuse: () => new Refusal("event_closed", `the event ${slug} is not open`),
    },
    {
      when: unless(
        sql`(games, variant, min_match, plays_hand_ins, opens_at)
          = (${games}, ${variant}, ${minMatch}, ${Number(playsHandIns)}, ${opensAt}) AND closes_at >= ${closesAt}`,
      ),
      refuse: () =>
        new Refusal("unavailable", `the terms of ${slug} have just changed; try again`, 1),
    },
  ];
}

export function entryChecks(event: EventTerms, games: number): Check[] {
  const left: SQL = sql`(SELECT ${event.games} - started FROM totals
    WHERE event = ${event.slug} AND variant = ${event.variant} AND player = players.name)`;
  const entry = `this player's ${plural(event.games, "game")} in ${event.slug}`;
  return [
    {
      when: sql`${left} IS NULL`,
      refuse: () =>
        new Refusal("forbidden", `this player is no entrant of ${event.slug}; ask the organizer`),
    },
    {
      when: sql`${left} = 0`,
      refuse: () => new Refusal("entry_used", `all of ${entry} have been started`),
    },
    {
      when: sql`${left} < ${games}`,
      refuse: () =>
        new Refusal(
          "entry_used",
          `fewer than ${games} of ${entry} are left; GET /api/v1/events/${event.slug} shows how many`,
        ),
    },
    {
      when: sql`${games} < min(${event.minMatch}, ${left})`,
      refuse: () =>
        new Refusal(
          "invalid_request",
          `${event.slug} is played in matches of at least ${plural(event.minMatch, "game")} (minMatch), or all that the entrant has left; use POST /api/v1/matches`,
        ),
    },
  ];
}
