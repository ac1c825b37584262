import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { Refusal } from "../../game/rules/refusal.ts";
import { hashName } from "../hash.ts";
import { type Database, type Statement, selectRow } from "./database.ts";
import { notify } from "./notices.ts";
import { unknownPlayer } from "./players.ts";
import { rewordMentions } from "./reasons.ts";
import { matches, matchGames, players, retiredNames, totals } from "./schema.ts";
import { LIVE } from "./views.ts";

// Taking a name out of history. Each change is one batch, so no archive or start sees half of it.

/** Returns the rows written. */
export async function renamePlayer(db: Database, name: string, newName: string): Promise<number> {
  const isFree = sql`NOT EXISTS (SELECT 1 FROM players AS other
    WHERE other.name = ${newName} AND other.name <> ${name})`;
  const [, , , ofMatches, ofTotals, ofPlayer] = await db.batch([
    notify(db, sql`${liveMatchesOf(name)} AND ${isFree}`),
    retire(db, name, await hashName(name), isFree),
    ...(await rewordMentions(db, name, newName, isFree)),
    db
      .update(matches)
      .set({ player: newName })
      .where(and(eq(matches.player, name), isFree)),
    db
      .update(totals)
      .set({ player: newName })
      .where(and(eq(totals.player, name), isFree)),
    // Last, because the new name is no longer free after it.
    db
      .update(players)
      .set({ name: newName })
      .where(and(eq(players.name, name), isFree)),
  ]);
  if (ofPlayer.meta.changes > 0) return rowsWritten([ofMatches, ofTotals, ofPlayer]);
  throw new Refusal("name_taken", `another player is called ${newName}; pick another name`);
}

export async function erasePlayer(
  db: Database,
  name: string,
): Promise<{ games: number; rows: number }> {
  const own = eq(matches.player, name);
  const exists = sql`EXISTS (SELECT 1 FROM players WHERE name = ${name})`;
  const [, , , [played], ...results] = await db.batch([
    notify(db, liveMatchesOf(name)),
    retire(db, name, await hashName(name), exists),
    ...(await rewordMentions(db, name, "[removed]", exists)),
    db.select({ games: sql<number>`coalesce(sum(size), 0)` }).from(matches).where(own),
    db.delete(players).where(eq(players.name, name)),
    db
      .delete(matchGames)
      .where(inArray(matchGames.matchId, db.select({ id: matches.id }).from(matches).where(own))),
    db.delete(matches).where(own),
    db.delete(totals).where(eq(totals.player, name)),
  ]);
  if (results[0].meta.changes === 0) throw unknownPlayer();
  return { games: played?.games ?? 0, rows: rowsWritten(results) };
}

/** A bot with no key would bring its name back with its next game. One with a key is refused anyway. */
function retire(db: Database, name: string, hash: string, guard: SQL): Statement {
  const keyless = sql`FROM players WHERE name = ${name} AND key_hash IS NULL AND ${guard}`;
  return db
    .insert(retiredNames)
    .select(selectRow(retiredNames, { hash }, keyless))
    .onConflictDoNothing();
}

function liveMatchesOf(name: string): SQL {
  return sql`${matches.player} = ${name} AND ${sql.raw(LIVE)}`;
}

function rowsWritten(results: readonly D1Result[]): number {
  return results.reduce((rows, { meta }) => rows + meta.rows_written, 0);
}
