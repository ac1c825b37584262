import type { Measure } from "../rules/measures.ts";
import { type Estimate, estimateOf, figuresOf } from "./figures.ts";
import {
  PROVEN_GAMES,
  type RankingTerms,
  rankStandings,
  type Standing,
  type Totals,
} from "./standings.ts";

/** Under this many games an interval is itself mostly luck: equal scores give it no width at all. */
export const FEWEST_TELLING_GAMES = 10;

export const CERTAINTIES = ["real", "close", "early"] as const;

/** Why nobody can be called the leader. */
export type NoLead =
  | { readonly kind: "no-games" | "all-worst" }
  /** Games have started, and none has ended. */
  | { readonly kind: "in-play"; readonly games: number }
  /** An event is open, and entries are unfinished. `best` has the best form so far. */
  | { readonly kind: "under-way"; readonly best: Standing }
  /** An event has closed, and these games have yet to reach history. */
  | { readonly kind: "unsettled"; readonly games: number };

export type Finding =
  | { readonly kind: "all-provisional" | "too-lucky" | "unopposed" | "too-few-games" }
  /** `rival` is ranked lower for unfinished or too few games, but may well play better. */
  | { readonly kind: "challenged"; readonly rival: Standing }
  | { readonly kind: "close" | "real"; readonly rival: Standing };

export type Lead = Finding & { readonly leader: Standing; readonly tied: readonly Standing[] };

/** Who leads, and whether luck could explain it. */
export type Verdict = NoLead | Lead;

export interface RankedBoard {
  readonly terms: RankingTerms;
  readonly standings: Standing[];
  readonly verdict: Verdict;
}

export function rankBoard(totals: readonly Totals[], terms: RankingTerms): RankedBoard {
  const standings = rankStandings(totals, terms);
  return { terms, standings, verdict: verdictOn(standings, gamesInPlay(totals), terms) };
}

/** A bot's figure over the games that it has finished, without an event's missing ones. */
export function formOf(totals: Totals, measure: Measure): Estimate {
  return estimateOf(figuresOf(totals), measure);
}

function gamesInPlay(totals: readonly Totals[]): number {
  return totals.reduce((sum, row) => sum + (row.live > 0 ? row.started - row.games : 0), 0);
}

function verdictOn(standings: readonly Standing[], inPlay: number, terms: RankingTerms): Verdict {
  const { event, rankBy } = terms;
  if (event?.phase === "closed" && inPlay > 0) return { kind: "unsettled", games: inPlay };
  const played = standings.filter(({ games }) => games > 0);
  const [leader, ...others] = played;
  if (!leader) return inPlay > 0 ? { kind: "in-play", games: inPlay } : { kind: "no-games" };
  if (event && event.phase !== "closed" && standings.some(({ games }) => games < event.games)) {
    return { kind: "under-way", best: bestForm(played, rankBy) ?? leader };
  }
  // An entrant that never played has the worst score, so it is first only if nobody did better.
  const isAbsentFirst = standings.some(({ games, rank }) => games === 0 && rank === 1);
  if (isAbsentFirst || played.every(({ wins }) => wins === 0)) return { kind: "all-worst" };
  const tied = others.filter(({ rank }) => rank === leader.rank);
  return { ...weighLead(leader, others, terms), leader, tied };
}

function weighLead(leader: Standing, others: readonly Standing[], terms: RankingTerms): Finding {
  const { event, rankBy } = terms;
  if (leader.tooLucky) return { kind: "too-lucky" };
  if (!event && leader.provisional) return { kind: "all-provisional" };

  const high = estimateOf(leader, rankBy).high ?? Number.POSITIVE_INFINITY;
  const overlaps = ({ low }: Estimate): boolean => low === null || low <= high;
  const mayBeBetter = (rival: Standing): boolean => {
    const form = formOf(rival, rankBy);
    if (rival.games >= PROVEN_GAMES) return overlaps(form);
    return rival.games >= FEWEST_TELLING_GAMES && form.value <= high;
  };
  const unfinished = others.filter((rival) =>
    event ? rival.games < event.games : rival.provisional,
  );
  const challenger = bestForm(unfinished.filter(mayBeBetter), rankBy);
  if (challenger) return { kind: "challenged", rival: challenger };

  const rivals = others.filter((rival) => event || !rival.provisional);
  const [runnerUp] = rivals;
  if (!runnerUp) return { kind: "unopposed" };
  if (leader.games < FEWEST_TELLING_GAMES) return { kind: "too-few-games" };
  const close = rivals.find((rival) => overlaps(estimateOf(rival, rankBy)));
  return close ? { kind: "close", rival: close } : { kind: "real", rival: runnerUp };
}

function bestForm(standings: readonly Standing[], measure: Measure): Standing | undefined {
  return standings.toSorted((a, b) => formOf(a, measure).value - formOf(b, measure).value)[0];
}
