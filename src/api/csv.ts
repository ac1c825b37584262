// The browser build needs no Node APIs, so the Worker and the command can share it.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { PublicStanding } from "./leaderboard.ts";

export type Cell = string | number | boolean | null;

/** Rows as a spreadsheet expects them. Text that would run as a formula gets a leading `'`. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return stringify([...rows], {
    record_delimiter: "windows",
    quoted_match: /[\r\n;\t]/,
    cast: {
      boolean: (value) => (value ? "1" : "0"),
      // The library's own option would also turn negative numbers into text.
      string: (value) => (/^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(value) ? `'${value}` : value),
    },
  });
}

export const STANDING_COLUMNS = [
  "rank",
  "player",
  "games",
  "wins",
  "mean",
  "low",
  "high",
  "meanMs",
  "provisional",
  "skill",
  "skillLow",
  "skillHigh",
  "tooLucky",
  "exact",
] as const;

export function standingsCsv(standings: readonly PublicStanding[]): string {
  const rows = standings.map((row) => STANDING_COLUMNS.map((column) => row[column]));
  return toCsv([STANDING_COLUMNS, ...rows]);
}
