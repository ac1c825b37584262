import { findNameFault } from "../../game/rules/identifiers.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { findNameColumn, type NameColumn } from "./name-column.ts";
import type { Roster } from "./roster.ts";
import { filledCells, loadSheet, type Sheet } from "./sheet.ts";
import { tableUnder } from "./table.ts";

export interface NameList extends Roster {
  /** The heading over the names, so that the user can be told. */
  readonly heading: string | undefined;
}

const REPORTED_FAULTS = 10;
const SEVERAL_COLUMNS =
  'it has several columns; put the heading "bot" over the right one, or give its heading as --column';
const TOO_WIDE = "it has more cells than there are headings; put quotes around a cell with a comma";

/** A file of bots' names, with any other columns that it has. `-` is standard input. */
export function loadNames(file: string, column?: string): Roster {
  const list = readNames(loadSheet(file), column);
  if (list.heading) note(`Reading the names under the heading "${list.heading}".`);
  return list;
}

/** Any fault rejects the whole list. */
export function readNames(sheet: Sheet, column?: string): NameList {
  const found = findNameColumn(sheet, column);
  const roster = found ? underHeader(sheet, found) : asPlainList(sheet);
  if (roster.rows.length === 0) throw new Failure(`${sheet.file} holds no names; write one a line`);

  const firstLines = new Map<string, number>();
  const faults = roster.rows.flatMap(({ line, name }) => {
    const first = firstLines.get(name.toLowerCase());
    firstLines.set(name.toLowerCase(), first ?? line);
    const fault = findNameFault(name) ?? (first && `${name} repeats line ${first}`);
    return fault ? [`line ${line}: ${fault}`] : [];
  });
  if (faults.length > 0) throw unusable(sheet, faults);
  return { ...roster, heading: found?.header.cells[found.index] };
}

function underHeader(sheet: Sheet, { header, index }: NameColumn): Roster {
  // An unquoted "Doe, Jane" would push a student's first name under the bots' heading.
  const shifted = sheet.rows.find(
    ({ line, cells }) =>
      index > 0 && line > header.line && cells.slice(header.cells.length).some(Boolean),
  );
  if (shifted) throw unusable(sheet, [`line ${shifted.line}: ${TOO_WIDE}`]);
  const names = new Map(sheet.rows.map(({ line, cells }) => [line, cells[index]]));
  const { headings, rows } = tableUnder(sheet, header, index);
  return { headings, rows: rows.map((row) => ({ ...row, name: names.get(row.line) ?? "" })) };
}

function asPlainList(sheet: Sheet): Roster {
  const wide = sheet.rows.find((row) => filledCells(row).length > 1);
  if (wide) throw unusable(sheet, [`line ${wide.line}: ${SEVERAL_COLUMNS}`]);
  const rows = sheet.rows.map((row) => ({ ...row, name: filledCells(row).join(""), cells: [] }));
  return { headings: [], rows };
}

function unusable({ file }: Sheet, faults: readonly string[]): Failure {
  const more = faults.length > REPORTED_FAULTS ? `; ${faults.length - REPORTED_FAULTS} more` : "";
  const listed = faults.slice(0, REPORTED_FAULTS).join("; ");
  return new Failure(`${file} was not used (${listed}${more})`);
}
