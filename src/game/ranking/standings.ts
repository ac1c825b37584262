import { type EventPhase, type EventTerms, eventPhase } from "../rules/events.ts";
import { compareNames } from "../rules/identifiers.ts";
import type { Measure } from "../rules/measures.ts";
import { rulesOf, type VariantName } from "../rules/variants.ts";
import { estimateOf, type Figures, figuresOf, type Scores } from "./figures.ts";
import type { Tally } from "./tally.ts";

/** A ladder player is provisional under this many games. */
export const PROVEN_GAMES = 100;
/** For each this many counted games, a ladder player may have one live ID, and hold one game. */
export const GAMES_PER_UNFINISHED = 50;

/** One table of standings: a variant's ladder, or an event. */
export interface Board {
  readonly variant: VariantName;
  readonly event: string | null;
}

/** A player's tally on a board. */
export interface Totals extends Board, Scores {
  readonly player: string;
  /** Games started and not voided: in an event, the slots spent. */
  readonly started: number;
  /** Live IDs, whatever their size. */
  readonly live: number;
  /** Games in live matches that the player has passed over, to finish one that it started later. */
  readonly held: number;
  /** The part of the tally that is an event's games which ran out of time, at the worst score. */
  readonly cutOff?: Pick<Tally, "games" | "luckSum" | "luckSquareSum"> | null;
  /** It has a hand-in for the organizer to play, so a missing game is not its own doing. */
  readonly handedIn?: boolean;
}

export interface RankingTerms {
  readonly rankBy: Measure;
  /** Null for a ladder. */
  readonly event: { readonly games: number; readonly phase: EventPhase } | null;
}

export interface Rating extends Totals, Figures {
  readonly meanMs: number | null;
  readonly provisional: boolean;
}

export interface Standing extends Rating {
  readonly rank: number;
}

/** `rankBy` defaults to an event's own term, and to skill on a ladder. */
export function rankingTerms(
  event: EventTerms | null,
  now: number,
  rankBy: Measure = event?.rankBy ?? "skill",
): RankingTerms {
  return { rankBy, event: event && { games: event.games, phase: eventPhase(event, now) } };
}

/** The games that were played to their end. */
export function finishedGames({ games, cutOff }: Totals): number {
  return games - (cutOff?.games ?? 0);
}

/** An event rates the whole entry, with each game still missing at the worst score. */
export function rate(totals: Totals, event: RankingTerms["event"]): Rating {
  const missing = event ? event.games - totals.games : 0;
  return {
    ...totals,
    ...figuresOf(totals, missing, rulesOf(totals.variant).worstScore),
    meanMs: totals.games > 0 ? totals.msSum / totals.games : null,
    provisional: event ? event.phase !== "closed" : isUnproven(totals),
  };
}

/** Best first. Ties share a rank (1, 1, 3) and are listed by name. */
export function rankStandings(totals: readonly Totals[], terms: RankingTerms): Standing[] {
  const rows = totals
    .filter(({ games }) => terms.event || games > 0)
    .map((row) => rate(row, terms.event))
    .map((rating) => ({ rating, place: placeOf(rating, terms) }))
    .sort((a, b) => compare(a.place, b.place) || compareNames(a.rating.player, b.rating.player));
  let rank = 0;
  return rows.map(({ rating, place }, index) => {
    const above = rows[index - 1];
    if (!above || compare(above.place, place) !== 0) rank = index + 1;
    return { ...rating, rank };
  });
}

// A bot that is only in mid-match has passed nothing over. One that finishes its good matches and
// leaves the bad ones open has.
function isUnproven({ games, live, held }: Totals): boolean {
  return games < PROVEN_GAMES || Math.max(live, held) * GAMES_PER_UNFINISHED > games;
}

type Place = readonly [provisional: number, noInterval: number, figure: number];

/** A ladder goes by the interval's upper end, so a bot climbs by proving itself too. */
function placeOf(rating: Rating, { rankBy, event }: RankingTerms): Place {
  const { value, high } = estimateOf(rating, rankBy);
  return [Number(rating.provisional), Number(high === null), event ? value : (high ?? value)];
}

function compare(a: Place, b: Place): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}
