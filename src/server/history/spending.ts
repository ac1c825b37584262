import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { ListedPlayer } from "../../api/admin-players.ts";
import type { Spending } from "../../api/admin-server.ts";
import { dayOf } from "../../game/rules/time.ts";
import { addressShare, playerShare } from "../budget/costs.ts";
import { spentByPlayer } from "./budget.ts";
import type { Database } from "./database.ts";
import { addressBudget, budget, players } from "./schema.ts";

// What the organizer sees of who is on the server, and of who spent what.

const TOP_SPENDERS = 50;

export function listPlayers(
  db: Database,
  limit: number,
  now: number,
  afterName = "",
): Promise<ListedPlayer[]> {
  return db
    .select({
      name: players.name,
      createdAt: players.createdAt,
      claimed: sql`key_hash IS NOT NULL`.mapWith(Boolean),
      issued: players.issued,
      hidden: players.hidden,
      games: sql<number>`(SELECT coalesce(sum(games), 0) FROM totals WHERE player = players.name)`,
      spentToday: spentByPlayer(now),
    })
    .from(players)
    .where(gt(players.name, afterName))
    .orderBy(players.name)
    .limit(limit);
}

export async function readSpending(
  db: Database,
  dailyBudget: number,
  now: number,
): Promise<Spending> {
  const day = dayOf(now);
  const [[server], byPlayer, byAddress] = await db.batch([
    db.select().from(budget).where(eq(budget.day, day)),
    db
      .select({ name: players.name, spent: players.budgetSpent })
      .from(players)
      .where(and(eq(players.budgetDay, day), gt(players.budgetSpent, 0)))
      .orderBy(desc(players.budgetSpent))
      .limit(TOP_SPENDERS),
    db
      .select({ address: addressBudget.address, spent: addressBudget.spent })
      .from(addressBudget)
      .where(eq(addressBudget.day, day))
      .orderBy(desc(addressBudget.spent))
      .limit(TOP_SPENDERS),
  ]);
  return {
    day,
    dailyBudget,
    spent: server?.spent ?? 0,
    issuedSpent: server?.issuedSpent ?? 0,
    playerShare: playerShare(dailyBudget),
    addressShare: addressShare(dailyBudget),
    players: byPlayer,
    addresses: byAddress,
  };
}
