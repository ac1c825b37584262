import { readKey } from "../../game/rules/identifiers.ts";
import { filledCells, type Row, type Sheet } from "./sheet.ts";

/** Every row is as wide as the headings. */
export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

const LONE_HEADING = /^(student|pupil|file|submission|bot|player|(\w+[ _])?name)s?:?$/i;

/** A class list of any shape, whatever its columns hold. */
export function readTable(sheet: Sheet): Table {
  const widest = sheet.rows.reduce((most, row) => Math.max(most, filledCells(row).length), 0);
  // A title fills fewer cells than the headings do.
  const header = sheet.rows.find((row) => filledCells(row).length > widest / 2);
  const hasHeadings = header && (widest > 1 || LONE_HEADING.test(filledCells(header).join("")));
  return tableUnder(sheet, hasHeadings ? header : { line: 0, cells: ["name"] });
}

/** Leaves out empty columns, and any that holds keys, so that no key reaches a sheet of grades. */
export function tableUnder(sheet: Sheet, header: Row, skipped?: number): Table {
  const body = sheet.rows.filter(({ line }) => line > header.line);
  const everyRow = [header, ...body];
  const width = everyRow.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, index) => index).filter(
    (index) =>
      index !== skipped &&
      everyRow.some(({ cells }) => cells[index]) &&
      !body.some(({ cells }) => readKey(cells[index] ?? "")),
  );
  return {
    headings: columns.map((index) => header.cells[index] || `column ${index + 1}`),
    rows: body.map(({ line, cells }) => ({ line, cells: columns.map((at) => cells[at] ?? "") })),
  };
}
