import { and, inArray, isNotNull, sql } from "drizzle-orm";
import type { Match } from "../../game/rules/match.ts";
import { isoTime } from "../../game/rules/time.ts";
import { worstOverrunCost } from "../budget/costs.ts";
import { admissionChecks, previewAdmission, type StartTerms, startCharge } from "./admission.ts";
import { chargeShared, firstCharge, furtherCharge } from "./budget.ts";
import { firstFailure, playerOrNulls } from "./checks.ts";
import { type Database, type Statement, selectRow } from "./database.ts";
import type { MatchRow } from "./matches.ts";
import { liveRowOf, whileFound, withPlayer } from "./rows.ts";
import { LADDER, matches, players } from "./schema.ts";
import { addStart, removeMatch } from "./totals.ts";

/**
 * Admits a match and records it, in one batch. Returns the player's name as first spelled, or
 * undefined if it is worth another try, as when the ID is taken. Throws the refusal if a check fails.
 */
export async function recordStart(
  db: Database,
  match: Match,
  terms: StartTerms,
): Promise<string | undefined> {
  const failure = firstFailure(admissionChecks(terms, match.startedAt));
  const source = playerOrNulls(match.player);
  const row = {
    id: match.id,
    player: sql`coalesce(players.name, ${match.player})`,
    variant: match.variant.name,
    event: match.event ?? LADDER,
    practice: match.practice,
    season: sql`coalesce(players.season, 0)`,
    owner: sql`coalesce(players.owner, 0)`,
    size: match.games.length,
    startedAt: isoTime(match.startedAt),
    // The close may have moved later since the Worker read it.
    expiresAt: match.event
      ? sql`min(${isoTime(match.startedAt + terms.lifetimeSeconds * 1000)},
          (SELECT closes_at FROM events WHERE slug = ${match.event}))`
      : isoTime(match.expiresAt),
    reserved: terms.dailyBudget > 0 && !match.event ? worstOverrunCost(match) : 0,
    startToken: terms.startToken,
    sha256: terms.sha256,
  };

  const [[inserted]] = await db.batch([
    db
      .insert(matches)
      .select(selectRow(matches, row, sql`FROM ${source} WHERE ${failure} IS NULL`))
      .onConflictDoNothing()
      .returning({ player: matches.player }),
    // These find the row only if it was inserted just now.
    ...enrolAndCharge(db, match, terms),
    ...(match.practice ? [] : [addStart(db, liveRowOf(match))]),
  ]);
  // Only a start that failed pays for finding out why.
  if (!inserted) await previewAdmission(db, terms, Date.now());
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

/** The matches under these IDs that were started with an Idempotency-Key. */
export function findKeyedStarts(db: Database, ids: readonly string[]): Promise<MatchRow[]> {
  return db
    .select()
    .from(matches)
    .where(and(inArray(matches.id, ids), isNotNull(matches.startToken)));
}

function enrolAndCharge(db: Database, match: Match, terms: StartTerms): Statement[] {
  const row = liveRowOf(match);
  const charge = startCharge(terms, match.startedAt);
  const player = {
    name: match.player,
    createdAt: isoTime(match.startedAt),
    ...(charge && firstCharge(charge)),
  };
  const enrol = db
    .insert(players)
    .select(selectRow(players, player, sql`WHERE ${whileFound(row)}`));
  if (!charge) return [enrol.onConflictDoNothing()];
  return [
    enrol.onConflictDoUpdate({ target: players.name, set: furtherCharge(charge) }),
    ...chargeShared(db, charge, withPlayer(row)),
  ];
}
