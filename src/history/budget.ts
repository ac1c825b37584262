import { type SQL, sql } from "drizzle-orm";
import { playerShare } from "../budget/costs.ts";
import { Refusal } from "../rules/refusal.ts";
import { isoTime } from "../rules/time.ts";
import type { Check } from "./checks.ts";
import { type Database, type Statement, selectRow } from "./database.ts";
import { budget, players } from "./schema.ts";

const DAY_MS = 86_400_000;

/** A cost to be set against the UTC day of `now`, as the platform's quotas are. */
export interface Charge {
  readonly cost: number;
  readonly now: number;
}

export function budgetChecks({ cost, now }: Charge, dailyBudget: number): Check[] {
  const day = dayOf(now);
  const share = playerShare(dailyBudget);
  const refuse = (message: string): Refusal =>
    new Refusal("rate_limited", message, Math.ceil((DAY_MS - (now % DAY_MS)) / 1000));
  return [
    {
      when: sql`coalesce((SELECT spent FROM budget WHERE day = ${day}), 0) + ${cost} > ${dailyBudget}`,
      refuse: () => refuse("the server's budget for today is spent; it renews at 00:00 UTC"),
    },
    {
      when: sql`${spentByPlayer(day)} + ${cost} > ${share}`,
      refuse: () =>
        refuse(
          `this costs ${cost}, more than is left of this player's ${share} a day, which renews at 00:00 UTC; one match costs far less than as many single games`,
        ),
    },
  ];
}

export function chargeServer(db: Database, { cost, now }: Charge, guard: SQL): Statement {
  return db
    .insert(budget)
    .select(selectRow(budget, { day: dayOf(now), spent: cost }, sql`WHERE ${guard}`))
    .onConflictDoUpdate({ target: budget.day, set: { spent: sql`${budget.spent} + ${cost}` } });
}

/** The budget columns of a player's first row. */
export function firstCharge({ cost, now }: Charge): { budgetDay: string; budgetSpent: number } {
  return { budgetDay: dayOf(now), budgetSpent: cost };
}

/** The same columns in an update. */
export function furtherCharge({ cost, now }: Charge): { budgetDay: string; budgetSpent: SQL } {
  return { budgetDay: dayOf(now), budgetSpent: sql`${spentByPlayer(dayOf(now))} + ${cost}` };
}

function spentByPlayer(day: string): SQL {
  return sql`iif(${players.budgetDay} = ${day}, ${players.budgetSpent}, 0)`;
}

function dayOf(now: number): string {
  return isoTime(now).slice(0, 10);
}
