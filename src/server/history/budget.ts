import { type SQL, sql } from "drizzle-orm";
import { Refusal } from "../../game/rules/refusal.ts";
import { dayOf, nextMidnight } from "../../game/rules/time.ts";
import { addressShare, playerShare, RESERVED_SHARES } from "../budget/costs.ts";
import type { Check } from "./checks.ts";
import { type Database, type Statement, selectRow } from "./database.ts";
import { addressBudget, budget, players } from "./schema.ts";
import { LIVE } from "./views.ts";

// A stranger is a player whose key the organizer did not issue. Every expression here may read
// `players`, which is the payer's row, or nulls for a new name.

/** A caller that is held to the daily budget. */
export interface Payer {
  readonly dailyBudget: number;
  readonly address: string;
}

/** A cost to be set against the UTC day of `now`, as the platform's quotas are. */
export interface Charge extends Payer {
  readonly cost: number;
  readonly now: number;
  /** The organizer has allowed an event's games, whoever plays them. */
  readonly inEvent?: boolean;
}

export function sharedBudgetChecks(charge: Charge): Check[] {
  const { cost, now, dailyBudget } = charge;
  return [
    {
      when: sql`${spentByServer(now, sql`spent`)} + ${cost} > ${dailyBudget}`,
      refuse: () => spentUntilMidnight(now, "the server's budget for today is spent"),
    },
    {
      when: sql`${isStranger(charge)} AND ${cost} > ${leftForAddress(charge)}`,
      refuse: () => spentUntilMidnight(now, "this address has spent its half of today's budget"),
    },
    {
      when: sql`${isStranger(charge)} AND ${cost} > ${leftForStrangers(charge)}`,
      refuse: () =>
        spentUntilMidnight(
          now,
          "the rest of the server's budget for today is kept for keys that the organizer issued",
        ),
    },
  ];
}

export function playerBudgetChecks(charge: Charge): Check[] {
  const { cost, now, dailyBudget } = charge;
  const reserved = sql.raw(`(SELECT total(reserved) FROM matches INDEXED BY matches_live
    WHERE ${LIVE} AND matches.event = '' AND matches.practice IN (0, 1)
      AND matches.player = players.name AND matches.owner = players.owner)`);
  return [
    {
      when: sql`${cost} > ${leftForPlayer(charge)}`,
      refuse: () =>
        spentUntilMidnight(
          now,
          `this costs ${cost}, more than is left of this player's ${playerShare(dailyBudget)} a day (one match costs far less than as many single games)`,
        ),
    },
    {
      when: sql`${cost} + ${reserved} > ${leftForPlayer(charge)}`,
      refuse: () =>
        new Refusal(
          "rate_limited",
          "the rest of this player's share for today is kept for its unfinished games; finish or resign some, or wait until they expire",
          10,
        ),
    },
  ];
}

/** Charges the server and the address in full. `payer` is a FROM clause that finds the player. */
export function chargeShared(db: Database, charge: Charge, payer: SQL): Statement[] {
  const cost = sql`${charge.cost}`;
  return [chargeServer(db, charge, cost, payer), chargeAddress(db, charge, cost, payer)];
}

/**
 * For a cost that no check could refuse, as guesses never are. Others feel only the part that fits
 * the payer's shares, so this must come before the player's own row is charged.
 */
export function chargeWithinShares(db: Database, charge: Charge, payer: SQL): Statement[] {
  const forAddress = sql`max(0, min(${charge.cost}, ${leftForPlayer(charge)}))`;
  const forServer = sql`iif(${isStranger(charge)},
    max(0, min(${forAddress}, ${leftForAddress(charge)}, ${leftForStrangers(charge)})), ${forAddress})`;
  return [chargeServer(db, charge, forServer, payer), chargeAddress(db, charge, forAddress, payer)];
}

/** The budget columns of a player's first row. */
export function firstCharge({ cost, now }: Charge): { budgetDay: string; budgetSpent: number } {
  return { budgetDay: dayOf(now), budgetSpent: cost };
}

/** The same columns in an update. */
export function furtherCharge({ cost, now }: Charge): { budgetDay: string; budgetSpent: SQL } {
  return { budgetDay: dayOf(now), budgetSpent: sql`${spentByPlayer(now)} + ${cost}` };
}

export function spentByPlayer(now: number): SQL<number> {
  return sql`iif(${players.budgetDay} = ${dayOf(now)}, ${players.budgetSpent}, 0)`;
}

/** Writes a row and changes nothing, to learn whether D1 takes writes again. */
export async function tryWrite(db: Database, now: number): Promise<void> {
  await db.batch([
    db
      .insert(budget)
      .values({ day: dayOf(now), spent: 0 })
      .onConflictDoUpdate({ target: budget.day, set: { spent: sql`spent` } }),
  ]);
}

function chargeServer(db: Database, charge: Charge, cost: SQL, payer: SQL): Statement {
  const issuedSpent = sql`iif(${isStranger(charge)}, 0, ${cost})`;
  return db
    .insert(budget)
    .select(selectRow(budget, { day: dayOf(charge.now), spent: cost, issuedSpent }, payer))
    .onConflictDoUpdate({
      target: budget.day,
      set: {
        spent: sql`spent + excluded.spent`,
        issuedSpent: sql`issued_spent + excluded.issued_spent`,
      },
    });
}

function chargeAddress(db: Database, charge: Charge, cost: SQL, payer: SQL): Statement {
  const row = { day: dayOf(charge.now), address: charge.address, spent: cost };
  return db
    .insert(addressBudget)
    .select(selectRow(addressBudget, row, sql`${payer} AND ${isStranger(charge)}`))
    .onConflictDoUpdate({
      target: [addressBudget.day, addressBudget.address],
      set: { spent: sql`spent + excluded.spent` },
    });
}

function isStranger({ inEvent }: Charge): SQL {
  return inEvent ? sql`false` : sql`players.issued IS NOT 1`;
}

function spentByServer(now: number, part: SQL): SQL {
  return sql`coalesce((SELECT ${part} FROM budget WHERE day = ${dayOf(now)}), 0)`;
}

function leftForPlayer({ now, dailyBudget }: Charge): SQL {
  return sql`${playerShare(dailyBudget)} - ${spentByPlayer(now)}`;
}

function leftForAddress({ now, dailyBudget, address }: Charge): SQL {
  return sql`${addressShare(dailyBudget)} - coalesce(
    (SELECT spent FROM address_budget WHERE day = ${dayOf(now)} AND address = ${address}), 0)`;
}

function leftForStrangers({ now, dailyBudget }: Charge): SQL {
  const reserved = sql`${playerShare(dailyBudget)} * (SELECT count(*) FROM
    (SELECT 1 FROM players AS holders WHERE holders.issued LIMIT ${sql.raw(String(RESERVED_SHARES))}))`;
  return sql`${dailyBudget} - ${reserved} - ${spentByServer(now, sql`spent - issued_spent`)}`;
}

export function spentUntilMidnight(now: number, cause: string): Refusal {
  const seconds = Math.ceil((nextMidnight(now) - now) / 1000);
  return new Refusal("rate_limited", `${cause}; it renews at 00:00 UTC`, seconds);
}
