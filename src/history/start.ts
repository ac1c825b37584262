import { type SQL, sql } from "drizzle-orm";
import { startCost } from "../budget/costs.ts";
import type { Match } from "../rules/match.ts";
import { isoTime } from "../rules/time.ts";
import { type Application, admissionChecks, previewAdmission } from "./admission.ts";
import { chargeServer, firstCharge, furtherCharge } from "./budget.ts";
import { firstFailure, playerOrNulls } from "./checks.ts";
import { type Database, type Statement, selectRow } from "./database.ts";
import { LADDER, matches, players } from "./schema.ts";
import { addStart, removeMatch } from "./totals.ts";

/**
 * Admits a match and records it, in one batch. Returns the player's name as first spelled, or
 * undefined if it is worth another try, as when the ID is taken. Throws the refusal if a check fails.
 */
export async function recordStart(
  db: Database,
  match: Match,
  application: Application,
): Promise<string | undefined> {
  const failure = firstFailure(admissionChecks(application, match.startedAt));
  const source = playerOrNulls(match.player);
  const row = {
    id: match.id,
    player: sql`coalesce(players.name, ${match.player})`,
    variant: match.variant,
    event: match.event ?? LADDER,
    practice: match.practice,
    season: sql`coalesce(players.season, 0)`,
    size: match.games.length,
    startedAt: isoTime(match.startedAt),
    expiresAt: isoTime(match.expiresAt),
  };

  const [[inserted]] = await db.batch([
    db
      .insert(matches)
      .select(selectRow(matches, row, sql`FROM ${source} WHERE ${failure} IS NULL`))
      .onConflictDoNothing()
      .returning({ player: matches.player }),
    // These find the row only if it was inserted just now.
    ...enrolAndCharge(db, match, application.dailyBudget > 0),
    ...(match.practice ? [] : [addStart(db, liveRowOf(match))]),
  ]);
  // Only a start that failed pays for finding out why.
  if (!inserted) await previewAdmission(db, application, match.startedAt);
  return inserted?.player;
}

/** Undoes a start that its caller never heard of. Returns whether there was one to undo. */
export async function cancelStart(db: Database, match: Match): Promise<boolean> {
  const [, removed] = await db.batch([
    removeMatch(db, liveRowOf(match)),
    db.delete(matches).where(liveRowOf(match)).returning({ id: matches.id }),
  ]);
  return removed.length > 0;
}

/** Selects a match's own row while it is live: never an older match that drew the same ID. */
export function liveRowOf(match: Match): SQL {
  return sql`${matches.id} = ${match.id} AND ${matches.startedAt} = ${isoTime(match.startedAt)}
    AND ${matches.status} = 'live'`;
}

export function whileLive(match: Match): SQL {
  return sql`EXISTS (SELECT 1 FROM ${matches} WHERE ${liveRowOf(match)})`;
}

function enrolAndCharge(db: Database, match: Match, metered: boolean): Statement[] {
  const guard = whileLive(match);
  const charge = { cost: startCost(match.games.length), now: match.startedAt };
  const player = {
    name: match.player,
    createdAt: isoTime(match.startedAt),
    ...(metered ? firstCharge(charge) : {}),
  };
  const enrol = db.insert(players).select(selectRow(players, player, sql`WHERE ${guard}`));
  if (!metered) return [enrol.onConflictDoNothing()];
  return [
    enrol.onConflictDoUpdate({ target: players.name, set: furtherCharge(charge) }),
    chargeServer(db, charge, guard),
  ];
}
