import { compareNames } from "../rules/identifiers.ts";
import type { Measure } from "../rules/measures.ts";
import { rulesOf } from "../rules/variants.ts";
import { type Estimate, estimateOf, figuresOf } from "./figures.ts";
import {
  finishedGames,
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
  | { readonly kind: "no-games" | "first-results" | "all-worst" }
  /** Games have started, and none has ended. */
  | { readonly kind: "in-play"; readonly games: number }
  /** An event is open, and entries are unfinished. `best` has the best form that tells anything. */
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

/** A bot's figure over the games that it has finished, without an event's missing or cut-off ones. */
export function formOf(totals: Totals, measure: Measure): Estimate {
  const { cutOff } = totals;
  if (!cutOff || finishedGames(totals) === 0) return estimateOf(figuresOf(totals), measure);
  const { worstScore } = rulesOf(totals.variant);
  const finished = {
    ...totals,
    games: finishedGames(totals),
    scoreSum: totals.scoreSum - cutOff.games * worstScore,
    scoreSquareSum: totals.scoreSquareSum - cutOff.games * worstScore ** 2,
    luckSum: totals.luckSum - cutOff.luckSum,
    luckSquareSum: totals.luckSquareSum - cutOff.luckSquareSum,
  };
  return estimateOf(figuresOf(finished), measure);
}

export function tellingGames(entry: number): number {
  return Math.min(FEWEST_TELLING_GAMES, entry);
}

/** Until an event is over, its bots are listed by how they are playing, and have no places. */
export function listByForm(standings: readonly Standing[], terms: RankingTerms): Standing[] {
  const rows = standings.map((row) => ({ ...row, form: formOf(row, terms.rankBy) }));
  return sortByForm(rows, terms.event?.games ?? PROVEN_GAMES);
}

/** A few games tell little, so those bots come after the rest. */
export function sortByForm<Row extends { player: string; games: number; form?: Estimate | null }>(
  rows: readonly Row[],
  entry: number,
): Row[] {
  const group = ({ games }: Row): number =>
    Number(games === 0) + Number(games < tellingGames(entry));
  const form = (row: Row): number => (row.games > 0 ? (row.form?.value ?? 0) : 0);
  return rows.toSorted(
    (a, b) => group(a) - group(b) || form(a) - form(b) || compareNames(a.player, b.player),
  );
}

/** Whether a bot has yet to show all that its board asks of it. */
export function isUnfinished(row: Standing, { event }: RankingTerms): boolean {
  return event ? !row.exact && finishedGames(row) < event.games : row.provisional;
}

function gamesInPlay(totals: readonly Totals[]): number {
  return totals.reduce((sum, row) => sum + (row.live > 0 ? row.started - row.games : 0), 0);
}

function verdictOn(standings: readonly Standing[], inPlay: number, terms: RankingTerms): Verdict {
  const { event } = terms;
  if (event?.phase === "closed" && inPlay > 0) return { kind: "unsettled", games: inPlay };
  const played = standings.filter(({ games }) => games > 0);
  const [leader, ...others] = played;
  if (!leader) return inPlay > 0 ? { kind: "in-play", games: inPlay } : { kind: "no-games" };
  if (
    event &&
    event.phase !== "closed" &&
    standings.some(({ games, exact }) => !exact && games < event.games)
  ) {
    const best = listByForm(played, terms).find(({ games }) => games >= tellingGames(event.games));
    return best ? { kind: "under-way", best } : { kind: "first-results" };
  }
  // An entrant that never played has the worst score, so it is first only if nobody did better.
  const isAbsentFirst = standings.some(({ games, rank }) => games === 0 && rank === 1);
  if (isAbsentFirst || played.every(({ wins }) => wins === 0)) return { kind: "all-worst" };
  const tied = others.filter(({ rank }) => rank === leader.rank);
  const unplayed = standings.filter(({ games, handedIn }) => games === 0 && handedIn);
  return { ...weighLead(leader, [...others, ...unplayed], terms), leader, tied };
}

function weighLead(leader: Standing, others: readonly Standing[], terms: RankingTerms): Finding {
  const { event, rankBy } = terms;
  if (leader.tooLucky) return { kind: "too-lucky" };
  if (!event && leader.provisional) return { kind: "all-provisional" };

  const high = estimateOf(leader, rankBy).high ?? Number.POSITIVE_INFINITY;
  const overlaps = ({ low }: Estimate): boolean => low === null || low <= high;
  const mayBeBetter = (rival: Standing): boolean => {
    const form = formOf(rival, rankBy);
    if (event)
      return finishedGames(rival) === 0 || rival.handedIn || (rival.wins > 0 && overlaps(form));
    if (rival.games >= PROVEN_GAMES) return overlaps(form);
    return rival.games >= FEWEST_TELLING_GAMES && form.value <= high;
  };
  const unfinished = others.filter((rival) => isUnfinished(rival, terms));
  const challenger = bestForm(unfinished.filter(mayBeBetter), rankBy);
  if (challenger) return { kind: "challenged", rival: challenger };

  const rivals = others.filter((rival) => event || !rival.provisional);
  const [runnerUp] = rivals;
  if (!runnerUp) return { kind: "unopposed" };
  // Two exact scores tie or differ: luck has no part in either.
  const doubtful = rivals.filter((rival) => !(leader.exact && rival.exact));
  const sampledGames = leader.exact ? event?.games : leader.games;
  if (doubtful.length > 0 && (sampledGames ?? 0) < FEWEST_TELLING_GAMES)
    return { kind: "too-few-games" };
  const close = doubtful.find((rival) => overlaps(estimateOf(rival, rankBy)));
  return close ? { kind: "close", rival: close } : { kind: "real", rival: runnerUp };
}

function bestForm(standings: readonly Standing[], measure: Measure): Standing | undefined {
  const value = (row: Standing): number => (row.games > 0 ? formOf(row, measure).value : row.mean);
  return standings.toSorted((a, b) => value(a) - value(b))[0];
}
