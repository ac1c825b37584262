import { TOO_LUCKY_WARNING } from "../game/display/verdict.ts";
import type { Standing } from "../game/ranking/standings.ts";
import type { RankedBoard } from "../game/ranking/verdict.ts";
import type { Variant } from "../game/rules/variants.ts";
import type { Entry } from "./entry.ts";
import { findLikenesses, type Likeness } from "./likeness.ts";
import { finalStandings } from "./play-off.ts";
import { describeFailures, type Review, review } from "./review.ts";
import { rankRound } from "./scoring.ts";

export interface Terms {
  readonly variant: Variant;
  readonly seed: string;
  /** For each entry, in the first round. */
  readonly games: number;
  readonly timeoutSeconds: number;
  readonly isSandboxed: boolean;
}

export interface Reviewed extends Entry {
  /** Only a judged entry has one. */
  readonly review: Review | undefined;
  /** Its report's file name. */
  readonly report: string;
}

export interface Results {
  readonly terms: Terms;
  readonly judgedAt: Date;
  readonly entries: readonly Reviewed[];
  readonly firstRound: RankedBoard;
  readonly playOff?: RankedBoard;
  readonly likenesses: readonly Likeness[];
  readonly skipped: readonly string[];
}

/** One line of the results. */
export interface Placed extends Reviewed {
  readonly rank: number | null;
  readonly inPlayOff: Standing | undefined;
}

export function collectResults(
  terms: Terms,
  played: readonly Entry[],
  skipped: readonly string[],
): Results {
  const reports = reportNames(played.map(({ name }) => name));
  const entries = played.map((entry, index) => ({
    ...entry,
    review: entry.status === "judged" ? review(terms.variant, entry.games) : undefined,
    report: reports[index] ?? "",
  }));
  const submitted = entries.filter(({ isYardstick }) => !isYardstick);
  const tallies = submitted.flatMap(({ name, review }) =>
    review ? [[name, review.tally] as const] : [],
  );
  return {
    terms,
    judgedAt: new Date(),
    entries,
    firstRound: rankRound(terms.variant, new Map(tallies)),
    likenesses: findLikenesses(submitted),
    skipped,
  };
}

/** The ranked entries in order, then the yardstick, then those that were not judged. */
export function placeEntries({ entries, firstRound, playOff }: Results): Placed[] {
  const ranks = new Map(finalStandings(firstRound, playOff).map((row) => [row.player, row.rank]));
  const order = ({ rank, isYardstick }: Placed): number =>
    rank ?? entries.length + (isYardstick ? 0 : 1);
  return entries
    .map((entry) => ({
      ...entry,
      rank: ranks.get(entry.name) ?? null,
      inPlayOff: playOff?.standings.find(({ player }) => player === entry.name),
    }))
    .sort((a, b) => order(a) - order(b));
}

/** What there is to say of an entry by itself, as sentences. */
export function notesOn({ notes, review, isYardstick }: Reviewed): string[] {
  return [
    isYardstick && "A yardstick, which takes no rank.",
    ...notes,
    review?.tooLucky && `It had ${TOO_LUCKY_WARNING}.`,
    review && describeFailures(review),
    review?.pattern,
  ].filter((note) => typeof note === "string");
}

/** These name other entries, so they are for the organizer alone. */
export function likenessesOf(name: string, { likenesses }: Results): string[] {
  return likenesses
    .filter(({ names }) => names.includes(name))
    .map(
      ({ kind, names }) =>
        `Alike in ${kind}: ${names.filter((other) => other !== name).join(", ")}.`,
    );
}

/** Safe in a link and on any file system, and each different even where case is ignored. */
export function reportNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const slug =
      name
        .toLowerCase()
        .normalize()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "entry";
    const stem = `report-${[...slug].slice(0, 50).join("")}`;
    let file = `${stem}.html`;
    for (let copy = 2; taken.has(file); copy++) file = `${stem}-${copy}.html`;
    taken.add(file);
    return file;
  });
}
