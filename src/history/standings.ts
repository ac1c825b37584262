import { and, eq, sql } from "drizzle-orm";
import { addHistograms, type Histogram } from "../ranking/tally.ts";
import type { EventTerms } from "../rules/events.ts";
import { parseSlug } from "../rules/identifiers.ts";
import { Refusal } from "../rules/refusal.ts";
import { parseVariant, type VariantName } from "../rules/variants.ts";
import type { Database } from "./database.ts";
import { requireEvent } from "./events.ts";
import { LADDER } from "./schema.ts";
import { scores, standings } from "./views.ts";

export type Score = typeof scores.$inferSelect;
export type Standing = typeof standings.$inferSelect;

/** One table of standings: a variant's ladder, or an event. */
export interface Board {
  readonly variant: VariantName;
  readonly event: string | null;
}

/** The board that a caller's `variant` and `event` name. Either may be missing or empty. */
export async function resolveBoard(
  db: Database,
  choice: { variant?: string; event?: string },
  defaultVariant: VariantName,
): Promise<Board & { terms: EventTerms | null }> {
  const variant = choice.variant ? parseVariant(choice.variant) : undefined;
  if (!choice.event) return { variant: variant ?? defaultVariant, event: null, terms: null };

  const terms = await requireEvent(db, parseSlug(choice.event));
  if (variant && variant !== terms.variant) {
    throw new Refusal(
      "invalid_request",
      `the event ${terms.slug} plays ${terms.variant}; leave variant out`,
    );
  }
  return { variant: terms.variant, event: terms.slug, terms };
}

export function readStandings(
  db: Database,
  board: Board,
  limit: number,
  after?: readonly [rank: number, player: string],
): Promise<Standing[]> {
  return db
    .select()
    .from(standings)
    .where(
      and(
        eq(standings.event, board.event ?? LADDER),
        eq(standings.variant, board.variant),
        after && sql`(${standings.rank}, ${standings.player}) > (${after[0]}, ${after[1]})`,
      ),
    )
    .orderBy(standings.rank, standings.player)
    .limit(limit);
}

/** A player's ladders first, then its events. */
export function readScores(db: Database, player: string): Promise<Score[]> {
  return db
    .select()
    .from(scores)
    .where(eq(scores.player, player))
    .orderBy(scores.event, scores.variant);
}

/** The games of everyone else on a board. */
export async function readField(
  db: Database,
  { event, variant, player }: Score,
): Promise<{ games: number; histogram: Histogram }> {
  const rivals = await db
    .select({ games: scores.games, histogram: scores.histogram })
    .from(scores)
    .where(and(eq(scores.event, event), eq(scores.variant, variant), sql`player <> ${player}`));
  return {
    games: rivals.reduce((sum, rival) => sum + rival.games, 0),
    histogram: addHistograms(rivals.map((rival) => rival.histogram)),
  };
}
