import { sql } from "drizzle-orm";
import type { EventTerms } from "../../game/rules/events.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { VARIANT_NAMES, type VariantName } from "../../game/rules/variants.ts";
import { startCost } from "../budget/costs.ts";
import { type Charge, type Payer, playerBudgetChecks, sharedBudgetChecks } from "./budget.ts";
import { type Check, firstFailure, playerOrNulls, throwFailure } from "./checks.ts";
import type { Database } from "./database.ts";
import { entryChecks, eventChecks } from "./event-checks.ts";

const MOST_LADDERS = 20;

/** A request to start a match, with all that decides whether it may. */
export interface StartTerms {
  readonly player: string;
  readonly variant: VariantName;
  readonly games: number;
  readonly practice: boolean;
  readonly event: EventTerms | null;
  readonly keyHash: string | null;
  readonly registrationClosed: boolean;
  /** 0 when no budget applies to this caller. */
  readonly dailyBudget: number;
  readonly address: string;
  readonly lifetimeSeconds: number;
  /** Set for a start with no key, to find out whether its name is retired. */
  readonly nameHash?: string;
  /** Set for a start with an Idempotency-Key. */
  readonly startToken?: string;
  /** Set when the organizer starts it, to play this hand-in. */
  readonly sha256?: string;
}

export function payerOf({ dailyBudget, address }: Payer): Payer | undefined {
  return dailyBudget > 0 ? { dailyBudget, address } : undefined;
}

export function startCharge(terms: StartTerms, now: number): Charge | undefined {
  const payer = payerOf(terms);
  return payer && { ...payer, cost: startCost(terms.games), now, inEvent: terms.event !== null };
}

export function admissionChecks(terms: StartTerms, now: number): Check[] {
  const { event, games } = terms;
  const checks = terms.sha256 ? [hiddenCheck(terms.player)] : playerChecks(terms);
  if (event) return [...checks, ...eventChecks(event, now), ...entryChecks(event, games)];
  if (!terms.practice && !VARIANT_NAMES.includes(terms.variant))
    checks.push(laddersCheck(terms.variant));
  const charge = startCharge(terms, now);
  return charge
    ? [...checks, ...sharedBudgetChecks(charge), ...playerBudgetChecks(charge)]
    : checks;
}

/** Throws what a start would be refused with, and writes nothing. */
export async function previewAdmission(
  db: Database,
  terms: StartTerms,
  now: number,
): Promise<void> {
  const checks = admissionChecks(terms, now);
  const [row] = await db
    .select({ failure: firstFailure(checks) })
    .from(playerOrNulls(terms.player));
  throwFailure(checks, row?.failure);
}

export function keyRequired(name: string): Refusal {
  return new Refusal(
    "key_required",
    `the name ${name} is claimed; send its key in the header "Authorization: Bearer KEY"`,
  );
}

export function wrongKey(name: string): Refusal {
  return new Refusal(
    "wrong_key",
    `this is not the key of ${name}; check the name and the key, and send no key for a name that nobody has claimed`,
  );
}

export function registrationClosed(): Refusal {
  return new Refusal(
    "forbidden",
    "registration is closed; ask the organizer for a name and its key",
  );
}

export function hiddenCheck(name: string): Check {
  return {
    when: sql`players.hidden`,
    refuse: () => new Refusal("forbidden", `the organizer has blocked the name ${name}`),
  };
}

export function retiredCheck(name: string, nameHash: string): Check {
  return {
    when: sql`players.name IS NULL AND EXISTS (SELECT 1 FROM retired_names WHERE hash = ${nameHash})`,
    refuse: () =>
      new Refusal(
        "forbidden",
        `the organizer has renamed or removed ${name}; ask for the new name, or pick another`,
      ),
  };
}

function playerChecks({
  player,
  keyHash,
  nameHash,
  registrationClosed: closed,
}: StartTerms): Check[] {
  return [
    hiddenCheck(player),
    ...(nameHash ? [retiredCheck(player, nameHash)] : []),
    ...(closed ? [{ when: sql`players.issued IS NOT 1`, refuse: registrationClosed }] : []),
    {
      when: sql`players.key_hash IS NOT ${keyHash}`,
      refuse: () => (keyHash ? wrongKey(player) : keyRequired(player)),
    },
  ];
}

/** Thousands of rules can be spelled out, and a player's page shows every ladder that it is on. */
function laddersCheck(variant: VariantName): Check {
  return {
    when: sql`(SELECT count(*) FROM totals INDEXED BY totals_by_player WHERE player = players.name
      AND event = '' AND variant NOT IN ${[...VARIANT_NAMES, variant]}) >= ${MOST_LADDERS}`,
    refuse: () =>
      new Refusal(
        "forbidden",
        `a player can be on ${MOST_LADDERS} ladders of spelled-out rules; play ${variant} as practice`,
      ),
  };
}
