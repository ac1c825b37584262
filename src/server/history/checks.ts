import { type SQL, sql } from "drizzle-orm";
import type { Refusal } from "../../game/rules/refusal.ts";

/**
 * A reason to refuse a write. The database tests it in the same batch as the write, so requests
 * that race cannot all pass. `when` may read `players`, which is null for a new name.
 */
export interface Check {
  readonly when: SQL;
  readonly refuse: () => Refusal;
}

/**
 * The index of the first check that refuses, or null. With the checks "hidden" and "wrong key":
 *
 *     CASE WHEN players.hidden THEN 0 WHEN players.key_hash IS NOT ? THEN 1 END
 *
 * A write goes ahead only `WHERE` that `IS NULL`. Selecting it gives, say, 1, and `throwFailure`
 * then throws the refusal of `checks[1]`.
 */
export function firstFailure(checks: readonly Check[]): SQL<number | null> {
  const cases = checks.map(({ when }, index) => sql`WHEN ${when} THEN ${sql.raw(String(index))}`);
  return sql`CASE ${sql.join(cases, sql` `)} END`;
}

export function throwFailure(checks: readonly Check[], index: number | null | undefined): void {
  const failed = checks[index ?? -1];
  if (failed) throw failed.refuse();
}

/** Exactly one row, whether or not the player exists. */
export function playerOrNulls(name: string): SQL {
  return sql`(SELECT 1) LEFT JOIN players ON players.name = ${name}`;
}
