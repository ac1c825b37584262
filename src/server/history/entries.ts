import { and, eq, gt, sql } from "drizzle-orm";
import type { Entry } from "../../api/hand-ins.ts";
import { type EventTerms, eventPhase } from "../../game/rules/events.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { type Database, eachOf, field } from "./database.ts";
import { countingNumber, handInColumns } from "./hand-ins.ts";
import { handIns, players, totals } from "./schema.ts";
import { LIVE } from "./views.ts";

// What the organizer sees of an event's entrants and their hand-ins.

const LIVE_IDS = `(SELECT json_group_array(id) FROM matches INDEXED BY matches_live
  WHERE ${LIVE} AND matches.event = totals.event AND practice = 0
    AND matches.player = totals.player AND voided_at IS NULL)`;

/** Only a bot that has won nothing costs a look at its games. */
const GUESSED = `CASE WHEN totals.wins > 0 OR totals.games = 0 THEN totals.wins > 0
  ELSE EXISTS (SELECT 1 FROM matches JOIN match_games ON match_id = matches.id
    WHERE matches.player = totals.player AND matches.event = totals.event AND NOT ${LIVE}
      AND practice = 0 AND voided_at IS NULL AND guess_count > 0) END`;

/** By name: every entrant, or those `after` a name, or `only` one. `size` is its hand-in's. */
export function listEntries(
  db: Database,
  { slug, opensAt }: EventTerms,
  { after = "", only }: { after?: string; only?: string } = {},
): Promise<(Entry & { size: number | null })[]> {
  return db
    .select({
      player: totals.player,
      hidden: players.hidden,
      started: totals.started,
      ended: totals.games,
      guessed: sql.raw(GUESSED).mapWith(Boolean),
      live: sql.raw(LIVE_IDS).mapWith((json): string[] => JSON.parse(json)),
      handIn: handInColumns,
      size: handIns.size,
      lateAt: sql<
        string | null
      >`(SELECT iif(late.handed_in_at >= ${opensAt}, late.handed_in_at, NULL)
        FROM hand_ins AS late WHERE late.player = totals.player ORDER BY late.number DESC LIMIT 1)`,
      exactScore: totals.exactScore,
    })
    .from(totals)
    .innerJoin(players, eq(players.name, totals.player))
    .leftJoin(
      handIns,
      and(
        eq(handIns.player, totals.player),
        eq(handIns.number, countingNumber(sql`totals.player`, opensAt)),
      ),
    )
    .where(and(eq(totals.event, slug), only ? eq(totals.player, only) : gt(totals.player, after)))
    .orderBy(totals.player);
}

/** The hash of the hand-in that counts for an entrant. Refuses if the caller `expects` another. */
export function requireHandIn(
  entry: Entry | undefined,
  player: string,
  expects?: string | null,
): string {
  if (!entry) throw new Refusal("forbidden", `${player} is no entrant of this event`);
  const { handIn } = entry;
  if (!handIn) throw new Refusal("forbidden", `${player} has no hand-in from before the opening`);
  if (!expects || expects.toLowerCase() === handIn.sha256) return handIn.sha256;
  throw new Refusal(
    "invalid_request",
    `sha256 is not that of ${player}'s last hand-in from before the opening`,
  );
}

export async function recordExactScores(
  db: Database,
  event: EventTerms,
  scores: readonly { player: string; sha256: string; score: number | null }[],
): Promise<void> {
  if (!event.playsHandIns || eventPhase(event, Date.now()) === "upcoming") {
    throw new Refusal(
      "invalid_request",
      "exact scores are for an event that plays hand-ins, once it has opened",
    );
  }
  const entries = new Map(
    (await listEntries(db, event)).map((entry) => [entry.player.toLowerCase(), entry]),
  );
  const { worstScore } = rulesOf(event.variant);
  for (const { player, sha256, score } of scores) {
    requireHandIn(entries.get(player.toLowerCase()), player, sha256);
    if ((score ?? 0) > worstScore)
      throw new Refusal("invalid_request", `a score is at most ${worstScore}`);
  }
  await db
    .update(totals)
    .set({ exactScore: field("score") })
    .from(eachOf(scores))
    .where(
      and(
        eq(totals.event, event.slug),
        eq(totals.variant, event.variant),
        eq(totals.player, field("player")),
      ),
    );
}
