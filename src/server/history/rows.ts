import { type SQL, sql } from "drizzle-orm";
import type { Match } from "../../game/rules/match.ts";
import { isoTime } from "../../game/rules/time.ts";
import { matches, players } from "./schema.ts";
import { LIVE } from "./views.ts";

// How an object's statements find its match's row.

/** Never the row of an older match that drew the same ID. */
export function rowOf(match: Match): SQL {
  return sql`${matches.id} = ${match.id} AND ${matches.startedAt} = ${isoTime(match.startedAt)}`;
}

export function liveRowOf(match: Match): SQL {
  return sql`${rowOf(match)} AND ${sql.raw(LIVE)}`;
}

/** Misses the row once an early close has moved its expiry, so the object has to catch up first. */
export function currentRowOf(match: Match): SQL {
  return sql`${liveRowOf(match)} AND ${matches.expiresAt} >= ${isoTime(match.expiresAt)}`;
}

export function whileFound(row: SQL): SQL {
  return sql`EXISTS (SELECT 1 FROM ${matches} WHERE ${row})`;
}

/** A FROM clause for a row of `matches` and its player: nulls if the name has since changed hands. */
export function withPlayer(row: SQL): SQL {
  return sql`FROM ${matches} LEFT JOIN ${players}
    ON ${players.name} = ${matches.player} AND ${players.owner} = ${matches.owner} WHERE ${row}`;
}
