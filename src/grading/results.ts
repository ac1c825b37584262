import { TOO_LUCKY_WARNING } from "../game/display/verdict.ts";
import type { Standing } from "../game/ranking/standings.ts";
import type { RankedBoard } from "../game/ranking/verdict.ts";
import type { Variant } from "../game/rules/variants.ts";
import { capitalize } from "../game/rules/words.ts";
import type { Entry, JudgedGame } from "./entry.ts";
import { findLikenesses, type Likeness } from "./likeness.ts";
import { describeDoubt, type Mark, type MarkScale, markOf } from "./marks.ts";
import type { Matching } from "./matching/match.ts";
import { describeFailures, type Review, review } from "./review.ts";
import { rankRound, tallyOf } from "./scoring.ts";

export interface Terms {
  readonly variant: Variant;
  readonly seed: string;
  /** For each entry, in the first round. */
  readonly games: number;
  readonly timeoutSeconds: number;
  /** What held the programs in, in a few words. */
  readonly sandbox: string;
  readonly marks?: MarkScale;
}

/** One line of the results. */
export interface Placed extends Entry {
  /** Only a judged entry has one. */
  readonly review: Review | undefined;
  /** Its report's file name. */
  readonly report: string;
  readonly rank: number | null;
  readonly mark?: Mark;
  readonly inPlayOff?: Standing;
  readonly playOffGames?: readonly JudgedGame[];
}

export interface Results {
  readonly terms: Terms;
  readonly judgedAt: Date;
  /** The ranked entries in order, then the yardstick, then those that were not judged. */
  readonly entries: readonly Placed[];
  readonly firstRound: RankedBoard;
  readonly playOff?: RankedBoard;
  readonly likenesses: readonly Likeness[];
  readonly skipped: readonly string[];
  readonly matching?: Matching;
}

/** An entry that comes with no review is given one. */
export function collectResults(
  terms: Terms,
  played: readonly (Entry & { readonly review?: Review })[],
): Results {
  const reports = reportNames(played.map(({ name }) => name));
  const entries = played.map((entry, index) => {
    const figures =
      entry.status === "judged" ? (entry.review ?? review(terms.variant, entry)) : undefined;
    const mark =
      terms.marks && figures && !entry.isYardstick ? markOf(terms.marks, figures) : undefined;
    return { ...entry, review: figures, mark, report: reports[index] ?? "", rank: null };
  });
  const submitted = entries.filter(({ isYardstick }) => !isYardstick);
  const tallies = submitted.flatMap(({ name, review }) =>
    review ? [[name, review] as const] : [],
  );
  const firstRound = rankRound(terms.variant, new Map(tallies));
  return {
    terms,
    judgedAt: new Date(),
    entries: rankedBy(firstRound, entries),
    firstRound,
    likenesses: findLikenesses(submitted),
    skipped: [],
  };
}

/**
 * A play-off sets the order of its entries. Their figures stay the first round's. An exact entry
 * takes part with its score, and plays no games.
 */
export function withPlayOff(
  results: Results,
  played: ReadonlyMap<string, readonly JudgedGame[]>,
): Results {
  const { variant } = results.terms;
  const tallies = [...played].map(([name, games]) => [name, tallyOf(variant, games)] as const);
  const exact = results.entries.flatMap(({ name, review }) =>
    review?.exact && played.has(name) ? [[name, review] as const] : [],
  );
  const playOff = rankRound(variant, new Map([...tallies, ...exact]));
  const entries = rankedBy(playOff, results.entries).map((entry) => ({
    ...entry,
    inPlayOff: playOff.standings.find(({ player }) => player === entry.name),
    playOffGames: played.get(entry.name),
  }));
  return { ...results, entries, playOff };
}

function rankedBy({ standings }: RankedBoard, entries: readonly Placed[]): Placed[] {
  const ranks = new Map(standings.map(({ player, rank }) => [player, rank]));
  const order = ({ rank, isYardstick }: Placed): number =>
    rank ?? entries.length + (isYardstick ? 0 : 1);
  return entries
    .map((entry) => ({ ...entry, rank: ranks.get(entry.name) ?? entry.rank }))
    .sort((a, b) => order(a) - order(b));
}

/** What there is to say of an entry by itself, as sentences. */
export function notesOn({ notes, review, isYardstick }: Placed): string[] {
  return [
    isYardstick && "A yardstick, which takes no rank.",
    ...notes,
    review?.tooLucky && `It had ${TOO_LUCKY_WARNING}.`,
    review && describeFailures(review),
    review?.pattern,
  ].filter((note) => typeof note === "string");
}

/** This names other entries, so it is for the organizer alone. */
export function organizersNote(entry: Placed, { likenesses, matching }: Results): string {
  const alike = likenesses
    .filter(({ names }) => names.includes(entry.name))
    .map(
      ({ kind, names }) =>
        `Alike in ${kind}: ${names.filter((other) => other !== entry.name).join(", ")}.`,
    );
  const questions = (matching?.questions ?? [])
    .filter((each) => each.entry === entry.name)
    .map(({ question }) => `Whose is it? ${question.replace(/^(it|its|the|for) /, capitalize)}.`);
  const doubt = (entry.mark && describeDoubt(entry.mark)) ?? [];
  return [questions, notesOn(entry), doubt, alike].flat().join(" ");
}

/** Safe in a link and on any file system, and each different even where case is ignored. */
export function reportNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const words = name
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{N}]+/gu);
    const stem = `report-${[...(words?.join("-") ?? "entry")].slice(0, 50).join("")}`;
    let file = `${stem}.html`;
    for (let copy = 2; taken.has(file); copy++) file = `${stem}-${copy}.html`;
    taken.add(file);
    return file;
  });
}
