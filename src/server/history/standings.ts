import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import {
  type Board,
  type Rating,
  rankingTerms,
  rate,
  type Totals,
} from "../../game/ranking/standings.ts";
import { type RankedBoard, rankBoard } from "../../game/ranking/verdict.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import { parseSlug } from "../../game/rules/identifiers.ts";
import type { Measure } from "../../game/rules/measures.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { parseVariant, type VariantName } from "../../game/rules/variants.ts";
import { type Database, eachOf } from "./database.ts";
import { eventTermColumns, requireEvent } from "./events.ts";
import { events, LADDER, players, totals } from "./schema.ts";
import { EXACT_SCORE, HELD } from "./views.ts";

export interface ResolvedBoard extends Board {
  /** Null for a ladder. */
  readonly terms: EventTerms | null;
}

const { recent: _recent, worst: _worst, lastStartedAt: _last, ...stored } = getTableColumns(totals);
const CUT_OFF = `iif(totals.event = '', NULL, (SELECT json_object('games', sum(cut_off),
    'luckSum', sum(cut_off_luck_sum), 'luckSquareSum', sum(cut_off_luck_square_sum))
  FROM matches INDEXED BY matches_cut_off WHERE cut_off > 0 AND voided_at IS NULL
    AND matches.event = totals.event AND matches.player = totals.player GROUP BY matches.player))`;
const HANDED_IN = `iif(totals.event = '', 0, EXISTS (SELECT 1 FROM events CROSS JOIN hand_ins
  WHERE slug = totals.event AND plays_hand_ins
    AND hand_ins.player = totals.player AND handed_in_at < opens_at))`;
const totalsColumns = {
  ...stored,
  event: sql<string | null>`nullif(${totals.event}, '')`,
  held: sql.raw(HELD).mapWith(Number),
  exactScore: sql.raw(EXACT_SCORE).mapWith(Number),
  cutOff: sql.raw(CUT_OFF).mapWith((json): Totals["cutOff"] => JSON.parse(json)),
  handedIn: sql.raw(HANDED_IN).mapWith(Boolean),
};

/** The board that a caller's `variant` and `event` name. Either may be missing or empty. */
export async function resolveBoard(
  db: Database,
  choice: { variant?: string; event?: string },
  defaultVariant: VariantName,
): Promise<ResolvedBoard> {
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

/** Selects the totals of a board's visible players, or of `only` some. Needs `players` joined in. */
export function onBoard({ event, variant }: Board, only?: readonly string[]): SQL | undefined {
  return and(
    eq(totals.event, event ?? LADDER),
    eq(totals.variant, variant),
    only && sql`${totals.player} IN (SELECT value FROM ${eachOf(only)})`,
    eq(players.hidden, false),
  );
}

export function readTotals(
  db: Database,
  board: Board,
  only?: readonly string[],
): Promise<Totals[]> {
  return db
    .select(totalsColumns)
    .from(totals)
    .innerJoin(players, eq(players.name, totals.player))
    .where(onBoard(board, only));
}

export async function readRankedBoard(
  db: Database,
  board: ResolvedBoard,
  rankBy?: Measure,
): Promise<RankedBoard> {
  // The clock is read first: only totals that were read after a close can name a winner.
  const terms = rankingTerms(board.terms, Date.now(), rankBy);
  return rankBoard(await readTotals(db, board), terms);
}

/** A player's ladders first, then its events, each with its terms. */
export async function readRatings(
  db: Database,
  player: string,
): Promise<(Rating & ResolvedBoard)[]> {
  const now = Date.now();
  const rows = await db
    .select({ row: totalsColumns, terms: eventTermColumns })
    .from(totals)
    .innerJoin(players, eq(players.name, totals.player))
    .leftJoin(events, eq(events.slug, totals.event))
    .where(eq(totals.player, player))
    .orderBy(totals.event, totals.variant);
  return rows
    .filter(({ row, terms }) => terms || row.games > 0)
    .map(({ row, terms }) => ({ ...rate(row, rankingTerms(terms, now).event), terms }));
}
