import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { HandIn } from "../../api/hand-ins.ts";
import { HAND_INS_A_DAY, HAND_INS_KEPT } from "../../game/rules/hand-ins.ts";
import { dayOf, isoTime } from "../../game/rules/time.ts";
import { HAND_IN_COST } from "../budget/costs.ts";
import { sha256Hex } from "../hash.ts";
import { chargeShared, type Payer, spentUntilMidnight } from "./budget.ts";
import { type Database, eachOf, selectRow, transact } from "./database.ts";
import { handIns } from "./schema.ts";

const utf8 = new TextDecoder("utf-8", { fatal: false, ignoreBOM: true });

export const handInColumns = {
  language: handIns.language,
  sha256: handIns.sha256,
  handedInAt: handIns.handedInAt,
};
const withSource = {
  ...handInColumns,
  source: sql`${handIns.sourceBase64}`.mapWith((text: string) =>
    utf8.decode(Uint8Array.fromBase64(text)),
  ),
};

/** The number of the hand-in that counts: the player's last from before an event's opening. */
export function countingNumber(player: SQL | string, opensAt: SQL | string): SQL {
  return sql`(SELECT max(earlier.number) FROM hand_ins AS earlier
    WHERE earlier.player = ${player} AND earlier.handed_in_at < ${opensAt})`;
}

/** Hand-ins have an allowance of their own, so that a spent share never costs anyone a deadline. */
export async function keepHandIn(
  db: Database,
  player: string,
  { language, source }: Pick<HandIn, "language" | "source">,
  payer: Payer | undefined,
): Promise<Pick<HandIn, "sha256" | "handedInAt">> {
  const now = Date.now();
  const receipt = { sha256: await sha256Hex(source), handedInAt: isoTime(now) };
  const bytes = new TextEncoder().encode(source);
  const last = (column: SQL): SQL => sql`coalesce((SELECT ${column} FROM hand_ins
    WHERE player = ${player} ORDER BY number DESC LIMIT 1), 0)`;
  const today = last(sql`iif(handed_in_at >= ${dayOf(now)}, of_day, 0)`);
  const row = {
    ...receipt,
    player,
    number: sql`${last(sql`number`)} + 1`,
    ofDay: sql`${today} + 1`,
    language,
    size: bytes.length,
    sourceBase64: bytes.toBase64(),
  };
  const allowed = sql`FROM players WHERE name = ${player} AND ${payer ? sql`${today} < ${HAND_INS_A_DAY}` : sql`true`}`;
  const counting = sql`SELECT coalesce(${countingNumber(player, sql`opens_at`)}, 0)
    FROM totals JOIN events ON slug = event WHERE totals.player = ${player}`;
  const kept = await transact(db, [
    db
      .delete(handIns)
      .where(sql`player = ${player} AND number <= ${last(sql`number`)} - ${HAND_INS_KEPT - 1}
      AND number NOT IN (${counting}) AND EXISTS (SELECT 1 ${allowed})`),
    ...(payer ? chargeShared(db, { ...payer, cost: HAND_IN_COST, now }, allowed) : []),
    db
      .insert(handIns)
      .select(selectRow(handIns, row, allowed))
      .returning({ number: handIns.number }),
  ]);
  if (kept.length > 0) return receipt;
  throw spentUntilMidnight(
    now,
    `a player may hand in ${HAND_INS_A_DAY} times a day, and the last one stands`,
  );
}

export function listHandIns(db: Database, player: string, limit: number): Promise<HandIn[]> {
  return db
    .select(withSource)
    .from(handIns)
    .where(eq(handIns.player, player))
    .orderBy(desc(handIns.number))
    .limit(limit);
}

/** Each of these players' hand-in that counts, in their order. */
export function readCountingHandIns(
  db: Database,
  players: readonly string[],
  opensAt: string,
): Promise<(HandIn & { player: string })[]> {
  return db
    .select({ player: sql<string>`value`, ...withSource })
    .from(eachOf(players))
    .crossJoin(handIns)
    .where(
      and(sql`${handIns.player} = value`, eq(handIns.number, countingNumber(sql`value`, opensAt))),
    )
    .orderBy(sql`key`);
}
