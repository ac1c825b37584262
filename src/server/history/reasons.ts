import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { type Database, eachOf, field, type Statement } from "./database.ts";
import { matches, players } from "./schema.ts";

// A void's reason is public and may name a player, so it follows what becomes of that name.

const WORD = /[\p{L}\p{N}]+/gu;

/** Voids whose reasons hold a name, if only inside a longer word. */
export function findMentions(
  db: Database,
  name: string,
): Promise<{ id: string; reason: string }[]> {
  return db
    .select({ id: matches.id, reason: sql<string>`${matches.voidReason}` })
    .from(matches)
    .where(
      and(
        isNotNull(matches.voidedAt),
        sql`instr(lower(${matches.voidReason}), ${name.toLowerCase()})`,
      ),
    );
}

/** In a list, because a Drizzle statement that is awaited runs at once. */
export async function rewordMentions(
  db: Database,
  name: string,
  word: string,
  guard: SQL,
): Promise<[Statement]> {
  const reworded = (await findMentions(db, name)).map(({ id, reason }) => ({
    id,
    reason: replaceNames(reason, [name], word),
  }));
  const rows = and(eq(matches.id, field("id")), guard);
  return [
    db
      .update(matches)
      .set({ voidReason: field("reason") })
      .from(eachOf(reworded))
      .where(rows),
  ];
}

/** Hiding can be undone, so its names are taken out of reasons only as these are read. */
export async function withoutHiddenNames<Row extends { voidReason: string | null }>(
  db: Database,
  rows: Row[],
): Promise<Row[]> {
  const words = new Set(rows.flatMap(({ voidReason }) => voidReason?.match(WORD) ?? []));
  if (words.size === 0) return rows;
  const hidden = await db
    .select({ name: players.name })
    .from(players)
    .where(sql`${players.hidden} AND ${players.name} IN (SELECT value FROM ${eachOf([...words])})`);
  const names = hidden.map(({ name }) => name);
  return rows.map((row) =>
    row.voidReason ? { ...row, voidReason: replaceNames(row.voidReason, names, "[hidden]") } : row,
  );
}

function replaceNames(reason: string, names: readonly string[], replacement: string): string {
  return reason.replace(WORD, (word) =>
    names.some((name) => name.toLowerCase() === word.toLowerCase()) ? replacement : word,
  );
}
