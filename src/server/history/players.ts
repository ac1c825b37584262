import { and, count, eq, sql } from "drizzle-orm";
import { Refusal } from "../../game/rules/refusal.ts";
import { DAY_MS, isoTime } from "../../game/rules/time.ts";
import { type Database, transact } from "./database.ts";
import { LADDER, players, totals } from "./schema.ts";

export type Player = typeof players.$inferSelect;

const RESTART_INTERVAL_MS = DAY_MS;

/** To the public, a hidden player is the same as none. */
export async function requirePlayer(
  db: Database,
  name: string,
  evenHidden = false,
): Promise<Player> {
  const player = await db.select().from(players).where(eq(players.name, name)).get();
  if (!player || (player.hidden && !evenHidden)) throw unknownPlayer();
  return player;
}

export function unknownPlayer(): Refusal {
  return new Refusal("not_found", "no player has this name; check its spelling");
}

export async function setHidden(db: Database, name: string, hidden: boolean): Promise<void> {
  await db.update(players).set({ hidden }).where(eq(players.name, name));
}

/** Empties every ladder, and leaves each player its own daily restart. Returns the players' number. */
export async function restartEveryLadder(db: Database): Promise<number> {
  const [everyone] = await transact(db, [
    db.delete(totals).where(eq(totals.event, LADDER)),
    db.update(players).set({ season: sql`${players.season} + 1` }),
    db.select({ players: count() }).from(players),
  ]);
  return everyone?.players ?? 0;
}

/** Empties a player's ladder totals. Matches already started stay in their old season. */
export async function restartLadder(db: Database, player: Player, now: number): Promise<void> {
  const due = sql`${players.name} = ${player.name}
    AND coalesce(${players.restartedAt}, '') <= ${isoTime(now - RESTART_INTERVAL_MS)}`;
  const [, restarted] = await db.batch([
    db
      .delete(totals)
      .where(
        and(
          eq(totals.player, player.name),
          eq(totals.event, LADDER),
          sql`EXISTS (SELECT 1 FROM ${players} WHERE ${due})`,
        ),
      ),
    db
      .update(players)
      .set({ season: sql`${players.season} + 1`, restartedAt: isoTime(now) })
      .where(due)
      .returning({ name: players.name }),
  ]);
  if (restarted.length > 0) return;

  const last = player.restartedAt ? Date.parse(player.restartedAt) : now;
  const next = Math.max(last, now - RESTART_INTERVAL_MS + 1) + RESTART_INTERVAL_MS;
  throw new Refusal(
    "rate_limited",
    `a player may restart once a day; try again at ${isoTime(next)}`,
    Math.ceil((next - now) / 1000),
  );
}
