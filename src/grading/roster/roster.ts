import { type Cell, toCsv } from "../../api/csv.ts";
import type { Table } from "./class-list.ts";
import type { Row } from "./sheet.ts";

/** Without it, Excel garbles every name that is not ASCII. */
export const BOM = "\uFEFF";

/** A class list: a name for each row, and the other columns, which never leave this computer. */
export interface Roster extends Table {
  readonly rows: readonly (Row & { readonly name: string })[];
}

/**
 * Adds the roster's columns to a table that starts with its headings, joined by the name under
 * `nameHeading` in any letter case. Whoever the table lacks gets a row at the end, with no figures.
 */
export function withRoster(
  [head = [], ...rows]: readonly (readonly Cell[])[],
  nameHeading: string,
  roster: Roster,
): Cell[][] {
  const nameAt = head.indexOf(nameHeading);
  const nameIn = (row: readonly Cell[]): string => String(row[nameAt]).toLowerCase();
  const listed = new Set(rows.map(nameIn));
  const absent = roster.rows
    .filter(({ name }) => !listed.has(name.toLowerCase()))
    .map(({ name, cells }) => [...head.map((_, at) => (at === nameAt ? name : null)), ...cells]);

  const byName = new Map(roster.rows.map(({ name, cells }) => [name.toLowerCase(), cells]));
  const blank = roster.headings.map(() => null);
  return [
    roster.headings.reduce(addHeading, [...head]),
    ...rows.map((row) => [...row, ...(byName.get(nameIn(row)) ?? blank)]),
    ...absent,
  ];
}

/** CSV for a file that holds people's names. */
export function spreadsheet(rows: readonly (readonly Cell[])[]): string {
  return BOM + toCsv(rows);
}

/** As `withRoster`. Only a file that holds people's names needs a BOM, which a script may not expect. */
export function csvWithRoster(...join: Parameters<typeof withRoster>): string {
  const [, , { headings }] = join;
  return (headings.length > 0 ? spreadsheet : toCsv)(withRoster(...join));
}

/** Two columns of one name would hide each other from a script. */
function addHeading(head: Cell[], heading: string): Cell[] {
  return head.includes(heading) ? addHeading(head, `${heading} (roster)`) : [...head, heading];
}
