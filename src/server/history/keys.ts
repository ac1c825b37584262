import { eq, sql } from "drizzle-orm";
import type { NameState } from "../../api/admin-players.ts";
import type { Reply } from "../../api/endpoints.ts";
import { drawKey, drawSlipCode, readKey } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { isoTime } from "../../game/rules/time.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { CLAIM_COST } from "../budget/costs.ts";
import { hashName, sha256Hex } from "../hash.ts";
import { hiddenCheck, retiredCheck } from "./admission.ts";
import { chargeShared, firstCharge, type Payer, sharedBudgetChecks } from "./budget.ts";
import { type Check, firstFailure, playerOrNulls, throwFailure } from "./checks.ts";
import { type Database, eachOf, field, selectRow } from "./database.ts";
import { players } from "./schema.ts";

// When a name changes hands, its new owner inherits neither the spending nor the live IDs of
// whoever played under it before.

type NamedKey = Reply<"POST /players">;

/** A key is too random to be guessed from its hash, so a fast one with no salt is enough. */
export function hashKey(key: string): Promise<string> {
  return sha256Hex(readKey(key) ?? key);
}

/** A slip's code leads to its key, so the server need keep neither. */
async function keyOfCode(code: string): Promise<string> {
  return `mm_${(await sha256Hex(`slip ${code}`)).slice(0, 32)}`;
}

export async function signIn(db: Database, code: string): Promise<NamedKey> {
  const key = await keyOfCode(code);
  const player = await db
    .select({ name: players.name })
    .from(players)
    .where(sql`issued AND ${eq(players.keyHash, await hashKey(key))}`)
    .get();
  if (player) return { ...player, key };
  throw new Refusal(
    "wrong_key",
    "no slip has this code; check it, or ask the organizer for a new one",
  );
}

/** Returns the name as first spelled. With no payer, it charges nothing. */
export async function claimName(
  db: Database,
  name: string,
  payer: Payer | undefined,
  now: number,
): Promise<NamedKey> {
  const key = drawKey(secureRandom);
  const keyHash = await hashKey(key);
  const charge = payer && { ...payer, cost: CLAIM_COST, now };
  const checks = [
    ...claimChecks(name, await hashName(name)),
    ...(charge ? sharedBudgetChecks(charge) : []),
  ];
  const failure = firstFailure(checks);
  const source = playerOrNulls(name);
  const owned = { keyHash, ...(charge ? firstCharge(charge) : { budgetSpent: 0 }) };
  const row = { name, createdAt: isoTime(now), ...owned };
  const claimant = sql`FROM players WHERE name = ${name} AND key_hash = ${keyHash}`;

  const [[checked], [player]] = await db.batch([
    db.select({ failure }).from(source),
    db
      .insert(players)
      .select(selectRow(players, row, sql`FROM ${source} WHERE ${failure} IS NULL`))
      .onConflictDoUpdate({ target: players.name, set: { ...owned, owner: sql`owner + 1` } })
      .returning({ name: players.name }),
    ...(charge ? chargeShared(db, charge, claimant) : []),
  ]);
  throwFailure(checks, checked?.failure);
  return { name: player?.name ?? name, key };
}

function claimChecks(name: string, nameHash: string): Check[] {
  const taken = (why: string): Refusal =>
    new Refusal("name_taken", `the name ${name} ${why}; pick another, or ask the organizer for it`);
  return [
    hiddenCheck(name),
    retiredCheck(name, nameHash),
    { when: sql`players.key_hash IS NOT NULL`, refuse: () => taken("is already claimed") },
    {
      when: sql`EXISTS (SELECT 1 FROM totals WHERE player = players.name AND games + live > 0)`,
      refuse: () => taken("has ranked games, finished or in play"),
    },
  ];
}

/** Each name as first spelled, and what it is now, in the order given. */
export function lookUpNames(
  db: Database,
  names: readonly string[],
): Promise<{ name: string; was: NameState }[]> {
  return db
    .select({
      name: sql<string>`coalesce(players.name, value)`,
      was: sql<NameState>`iif(players.name IS NULL, 'new', iif(key_hash IS NULL, 'unclaimed', 'claimed'))`,
    })
    .from(sql`${eachOf(names)} LEFT JOIN players ON players.name = value`)
    .orderBy(sql`key`);
}

/** Sets each name's key over any claim. Replacing an issued key keeps the owner. */
export async function issueKeys(
  db: Database,
  names: readonly string[],
  withCodes: boolean,
): Promise<Reply<"POST /admin/keys">["keys"]> {
  const issued = await Promise.all(
    (await lookUpNames(db, names)).map(async ({ name, was }) => {
      const code = withCodes ? drawSlipCode(secureRandom) : undefined;
      return { name, key: code ? await keyOfCode(code) : drawKey(secureRandom), was, code };
    }),
  );
  const holders = await Promise.all(
    issued.map(async ({ name, key }) => ({ name, keyHash: await hashKey(key) })),
  );
  const row = {
    name: field("name"),
    createdAt: isoTime(Date.now()),
    keyHash: field("keyHash"),
    issued: true,
  };
  await db
    .insert(players)
    .select(selectRow(players, row, sql`FROM ${eachOf(holders)} WHERE true`))
    .onConflictDoUpdate({
      target: players.name,
      set: {
        keyHash: sql`excluded.key_hash`,
        issued: true,
        owner: sql`iif(issued, owner, owner + 1)`,
        budgetSpent: sql`iif(issued, budget_spent, 0)`,
      },
    });
  return issued;
}
