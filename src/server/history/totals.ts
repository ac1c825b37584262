import { type SQL, sql } from "drizzle-orm";
import type { GameReport } from "../../api/matches.ts";
import { SUMS, type Tally } from "../../game/ranking/tally.ts";
import { lastChangeAt, type Match } from "../../game/rules/match.ts";
import { isoTime } from "../../game/rules/time.ts";
import { type Database, type Statement, selectRow } from "./database.ts";
import { withRecent, withWorst } from "./highlights.ts";
import { matches, players, totals } from "./schema.ts";
import { FEEDS_TOTALS } from "./views.ts";

// Every change to the running totals. `row` selects one row of `matches`, and each statement does
// nothing unless that match feeds its totals, so callers need not know about voids or restarts.

export function addStart(db: Database, row: SQL): Statement {
  const first = {
    event: sql`${matches.event}`,
    variant: sql`${matches.variant}`,
    player: sql`${matches.player}`,
    started: sql`${matches.size}`,
    live: 1,
  };
  return db
    .insert(totals)
    .select(selectRow(totals, first, sql`FROM ${matches} WHERE ${row}`))
    .onConflictDoUpdate({
      target: [totals.event, totals.variant, totals.player],
      set: { started: sql`${totals.started} + excluded.started`, live: sql`${totals.live} + 1` },
    });
}

/** `games` are those that count, and `tally` is theirs. */
export function addEnding(
  db: Database,
  row: SQL,
  match: Match,
  games: readonly GameReport[],
  tally: Tally,
): Statement {
  return changeTotals(db, row, {
    live: sql`${totals.live} - 1`,
    ...shift(sql`+`, { ...tally, histogram: JSON.stringify(tally.histogram) }),
    recent: withRecent([isoTime(lastChangeAt(match)), match.id]),
    ...(games.length > 0 && {
      worst: withWorst(match.id, games),
      lastStartedAt: sql`max(${totals.lastStartedAt}, ${matches.startedAt})`,
    }),
  });
}

/** Takes out all that a match has put in, whether it is live or over. */
export function removeMatch(db: Database, row: SQL): Statement {
  return changeTotals(db, row, {
    started: sql`${totals.started} - ${matches.size}`,
    live: sql`${totals.live} - (${matches.status} = 'live')`,
    ...shift(sql`-`, matches),
  });
}

function changeTotals(db: Database, row: SQL, set: Record<string, SQL>): Statement {
  return db
    .update(totals)
    .set(set)
    .from(sql`${matches} JOIN ${players} ON ${players.name} = ${matches.player}`)
    .where(
      sql`${row} AND ${sql.raw(FEEDS_TOTALS)} AND ${totals.event} = ${matches.event}
        AND ${totals.variant} = ${matches.variant} AND ${totals.player} = ${matches.player}`,
    );
}

/**
 * Adds a tally to the totals, or subtracts it. A histogram moves bar by bar, as a JSON patch:
 *
 *     totals {"6": 3, "7": 1}  minus  {"6": 1, "7": 1}  is the patch  {"6": 2, "7": null}
 *
 * A null in a patch deletes its key, so that leaves {"6": 2}.
 */
function shift(sign: SQL, by: Record<keyof Tally, unknown>): Record<string, SQL> {
  const bar = sql`coalesce(json_extract(${totals.histogram}, '$."' || key || '"'), 0)`;
  return {
    ...Object.fromEntries(SUMS.map((sum) => [sum, sql`${totals[sum]} ${sign} ${by[sum]}`])),
    histogram: sql`json_patch(${totals.histogram}, (
      SELECT json_group_object(key, nullif(${bar} ${sign} value, 0)) FROM json_each(${by.histogram})))`,
  };
}
