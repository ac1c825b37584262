// results.json, results.csv and games.csv.
import type { Cell } from "../api/csv.ts";
import { verdictSentences } from "../game/display/verdict.ts";
import { formatFeedback } from "../game/rules/feedback.ts";
import { reportPlayed } from "../referee/results.ts";
import type { Matching } from "./matching/match.ts";
import { organizersNote, type Placed, type Results } from "./results.ts";
import { spreadsheet } from "./roster/roster.ts";
import { verdictOf } from "./verdict.ts";

type Column = (entry: Placed, results: Results) => Cell | undefined;

const COLUMNS: Readonly<Record<string, Column>> = {
  entry: ({ name }) => name,
  status: ({ status }) => status,
  rank: ({ rank }) => rank,
  games: ({ review }) => review?.games,
  wins: ({ review }) => review?.wins,
  mean: ({ review }) => rounded(review?.mean),
  skill: ({ review }) => rounded(review?.skill),
  skillLow: ({ review }) => rounded(review?.skillLow),
  skillHigh: ({ review }) => rounded(review?.skillHigh),
  note: organizersNote,
  tooLucky: ({ review }) => review?.tooLucky,
  playOffSkill: ({ inPlayOff }) => rounded(inPlayOff?.skill),
  language: ({ language }) => language,
  sha256: ({ hash }) => hash,
  report: ({ report }) => report,
  exact: ({ review }) => review?.exact ?? false,
  overBest: ({ review }) => rounded(review?.overBest),
  mark: ({ mark }) => mark?.mark,
  markLow: ({ mark }) => mark?.low,
  markHigh: ({ mark }) => mark?.high,
};
const HEADINGS = Object.keys(COLUMNS);
/** Scripts may count on the roster's columns coming straight after this one. */
const ROSTER_AT = HEADINGS.indexOf("report") + 1;
const NEVER_PLAYED: Readonly<Record<string, Cell>> = {
  status: "never_played",
  note: "Never played: no submission was matched to this row of the roster.",
};

export function resultsData(results: Results): object {
  const { terms, entries, playOff, likenesses, skipped } = results;
  const verdict = verdictOf(results);
  return {
    variant: terms.variant.name,
    seed: terms.seed,
    verdict: verdictSentences(verdict),
    certainty: verdict.certainty,
    entries: entries.map((entry) => rowOf(entry, results)),
    playOff:
      playOff?.standings.map(({ player, rank, games, wins, skill, skillLow, skillHigh }) => ({
        ...{ entry: player, rank, games, wins },
        ...{ skill: rounded(skill), skillLow: rounded(skillLow), skillHigh: rounded(skillHigh) },
      })) ?? null,
    alike: likenesses.map(({ kind, names }) => ({ kind, entries: names })),
    skipped,
  };
}

/** A row for each entry, or for each member of its group, and then for each student who has none. */
export function resultsCsv(results: Results): string {
  const { list, students = [] } = results.matching ?? {};
  const rowsOf = (name?: string): (readonly string[])[] =>
    list?.rows.filter((_, row) => students[row]?.match?.entry === name).map(({ cells }) => cells) ??
    [];
  const line = (own: Readonly<Record<string, Cell>>, listed?: readonly string[]): Cell[] =>
    HEADINGS.map((heading) => own[heading] ?? null).toSpliced(
      ROSTER_AT,
      0,
      ...(listed ?? list?.headings.map(() => null) ?? []),
    );
  // Two columns of one name would hide each other from a script.
  const added = list?.headings.map((text) => (HEADINGS.includes(text) ? `${text} (roster)` : text));
  return spreadsheet([
    HEADINGS.toSpliced(ROSTER_AT, 0, ...(added ?? [])),
    ...results.entries.flatMap((entry) => {
      const [first, ...others] = rowsOf(entry.name);
      return [first, ...others].map((cells) => line(rowOf(entry, results), cells));
    }),
    ...rowsOf(undefined).map((cells) => line(NEVER_PLAYED, cells)),
  ]);
}

/** For each of the list's rows. A student whose entry was not judged has none. */
export function marksOf({ students }: Matching, { entries }: Results): (number | undefined)[] {
  const marks = new Map(entries.map(({ name, mark }) => [name, mark?.mark]));
  return students.map(({ match }) => match && marks.get(match.entry));
}

export function gamesCsv({ terms, entries }: Results): string {
  const rows = entries.flatMap(({ name, games: first, playOffGames = [] }) => {
    const games = [...first, ...playOffGames];
    const reports = reportPlayed(terms.variant, games);
    return games.map(({ secret, moves, fault }, at) => [
      ...[name, at + 1, secret, moves.length, reports[at]?.score ?? null, fault?.cause ?? "won"],
      at < first.length ? "first" : "play-off",
      moves.map((move) => `${move.guess} ${formatFeedback(move)}`).join(" / "),
    ]);
  });
  const headings = ["entry", "game", "secret", "guesses", "score", "ending", "round", "moves"];
  return spreadsheet([headings, ...rows]);
}

function rowOf(entry: Placed, results: Results): Record<string, Cell> {
  return Object.fromEntries(
    Object.entries(COLUMNS).map(([heading, column]) => [heading, column(entry, results) ?? null]),
  );
}

function rounded(figure: number | null | undefined): number | null {
  return typeof figure === "number" ? Number(figure.toFixed(4)) : null;
}
