import { and, eq, sql } from "drizzle-orm";
import { CLAIM_COST } from "../budget/costs.ts";
import { Refusal } from "../rules/refusal.ts";
import { isoTime } from "../rules/time.ts";
import { hiddenPlayer } from "./admission.ts";
import { budgetChecks, chargeServer, firstCharge, furtherCharge } from "./budget.ts";
import { type Check, firstFailure, playerOrNulls, throwFailure } from "./checks.ts";
import { type Database, eachOf, field, selectRow } from "./database.ts";
import { LADDER, players, snapshots, totals } from "./schema.ts";

export type Player = typeof players.$inferSelect;

export interface KeyHolder {
  readonly name: string;
  readonly keyHash: string;
}

const RESTART_INTERVAL_MS = 86_400_000;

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

function unknownPlayer(): Refusal {
  return new Refusal("not_found", "no player has this name; check its spelling");
}

/** Returns the name as first spelled. A `dailyBudget` of 0 charges nothing. */
export async function claimName(
  db: Database,
  { name, keyHash }: KeyHolder,
  dailyBudget: number,
  now: number,
): Promise<string> {
  const metered = dailyBudget > 0;
  const charge = { cost: metered ? CLAIM_COST : 0, now };
  const checks = [...claimChecks(name), ...(metered ? budgetChecks(charge, dailyBudget) : [])];
  const failure = firstFailure(checks);
  const source = playerOrNulls(name);
  const row = { name, createdAt: isoTime(now), keyHash, ...firstCharge(charge) };
  const claimed = sql`EXISTS (SELECT 1 FROM players WHERE name = ${name} AND key_hash = ${keyHash})`;

  const [[verdict], [player]] = await db.batch([
    db.select({ failure }).from(source),
    db
      .insert(players)
      .select(selectRow(players, row, sql`FROM ${source} WHERE ${failure} IS NULL`))
      .onConflictDoUpdate({ target: players.name, set: { keyHash, ...furtherCharge(charge) } })
      .returning({ name: players.name }),
    ...(metered ? [chargeServer(db, charge, claimed)] : []),
  ]);
  throwFailure(checks, verdict?.failure);
  return player?.name ?? name;
}

function claimChecks(name: string): Check[] {
  const taken = (why: string): Refusal =>
    new Refusal("name_taken", `the name ${name} ${why}; pick another, or ask the organizer for it`);
  return [
    { when: sql`players.hidden`, refuse: () => hiddenPlayer(name) },
    { when: sql`players.key_hash IS NOT NULL`, refuse: () => taken("is already claimed") },
    {
      // Live ones too: the key would list their IDs to whoever claimed the name.
      when: sql`EXISTS (SELECT 1 FROM totals WHERE player = players.name AND games + live > 0)`,
      refuse: () => taken("has ranked games, finished or in play"),
    },
  ];
}

/** Sets each name's key over any claim. Returns the names as first spelled, in no set order. */
export async function issueKeys(
  db: Database,
  holders: readonly KeyHolder[],
  now: number,
): Promise<KeyHolder[]> {
  const row = {
    name: field("name"),
    createdAt: isoTime(now),
    keyHash: field("keyHash"),
    issued: true,
  };
  return db
    .insert(players)
    .select(selectRow(players, row, sql`FROM ${eachOf(holders)} WHERE true`))
    .onConflictDoUpdate({
      target: players.name,
      set: { keyHash: sql`excluded.key_hash`, issued: true },
    })
    .returning({ name: players.name, keyHash: sql<string>`key_hash` });
}

export async function setHidden(db: Database, name: string, hidden: boolean): Promise<string> {
  const [[player]] = await db.batch([
    db
      .update(players)
      .set({ hidden })
      .where(eq(players.name, name))
      .returning({ name: players.name }),
    db.delete(snapshots),
  ]);
  if (!player) throw unknownPlayer();
  return player.name;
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
