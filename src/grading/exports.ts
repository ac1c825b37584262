// results.json and results.csv.
import { toCsv } from "../api/csv.ts";
import { verdictSentences } from "../game/display/verdict.ts";
import { organizersNote, type Placed, type Results } from "./results.ts";
import { withRoster } from "./roster/roster.ts";
import type { Table } from "./roster/table.ts";
import { matchRows } from "./roster-match.ts";
import { verdictOf } from "./verdict.ts";

type Column = (entry: Placed, results: Results) => string | number | boolean | null | undefined;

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
};
/** Excel reads names as UTF-8 only after this. */
const BOM = "\uFEFF";
const HEADINGS = Object.keys(COLUMNS);
const NEVER_PLAYED: Readonly<Record<string, string>> = {
  status: "never_played",
  note: "Never played: no submission was matched to this row of the roster.",
};

export function resultsData(results: Results): object {
  const { terms, playOff, likenesses, skipped } = results;
  const verdict = verdictOf(results);
  return {
    variant: terms.variant.name,
    seed: terms.seed,
    verdict: verdictSentences(verdict),
    certainty: verdict.certainty,
    entries: rowsOf(results).map((row) =>
      Object.fromEntries(HEADINGS.map((key, at) => [key, row[at]])),
    ),
    playOff:
      playOff?.standings.map(({ player, rank, games, wins, skill, skillLow, skillHigh }) => ({
        ...{ entry: player, rank, games, wins },
        ...{ skill: rounded(skill), skillLow: rounded(skillLow), skillHigh: rounded(skillHigh) },
      })) ?? null,
    alike: likenesses.map(({ kind, names }) => ({ kind, entries: names })),
    skipped,
  };
}

export function resultsCsv(results: Results, roster?: Table): string {
  const table = [HEADINGS, ...rowsOf(results)];
  if (!roster) return BOM + toCsv(table);

  // The join is by report, since entries' names may differ in case alone.
  const entries = results.entries.filter(({ isYardstick }) => !isYardstick);
  const matches = matchRows(
    entries.map(({ name }) => name),
    roster,
  );
  const rows = roster.rows.flatMap((row, index) => {
    const reports = entries.filter((_, at) => matches[at] === index).map(({ report }) => report);
    return (reports.length > 0 ? reports : [""]).map((name) => ({ ...row, name }));
  });
  const joined = withRoster(table, "report", { ...roster, rows });
  return (
    BOM +
    toCsv(
      joined.map((row, index) =>
        index < table.length
          ? row
          : row.map((cell, at) => NEVER_PLAYED[HEADINGS[at] ?? ""] ?? cell),
      ),
    )
  );
}

function rowsOf(results: Results): Exclude<ReturnType<Column>, undefined>[][] {
  return results.entries.map((entry) =>
    Object.values(COLUMNS).map((column) => column(entry, results) ?? null),
  );
}

function rounded(figure: number | null | undefined): number | null {
  return typeof figure === "number" ? Number(figure.toFixed(4)) : null;
}
