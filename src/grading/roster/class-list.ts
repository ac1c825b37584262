import { withoutKeys } from "../../game/rules/identifiers.ts";
import { findHeader } from "./header.ts";
import { findLayout, type Layout } from "./services.ts";
import { type Row, readSheet, type SavedFile, type Sheet } from "./sheet.ts";

/** Every row is as wide as the headings. */
export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

/** A row for each student. Empty columns are left out, and so are keys. */
export interface ClassList extends Table, Layout {
  readonly rows: readonly (Row & { readonly serviceId?: string })[];
  readonly sheet: Sheet;
  readonly header: Row | undefined;
  /** For each of the table's columns, its index in the sheet. */
  readonly columns: readonly number[];
}

/** A class list of any shape. `heading` is one that the user says it has. */
export function readClassList(file: SavedFile, heading?: string): ClassList {
  const sheet = readSheet(file);
  const header = findHeader(sheet.rows, heading);
  const body = sheet.rows.filter((row) => row.line > (header?.line ?? 0) && !isFooter(row));
  const layout = header ? findLayout(header, body) : { students: body };
  const { students, idOf }: Layout = layout;
  if (students.length === 0) throw new Error(`${sheet.file} holds no names; write one a line`);

  const everyRow = header ? [header, ...students] : students;
  const columns = columnsWithoutKeys(everyRow).filter((at) =>
    everyRow.some(({ cells }) => cells[at]),
  );
  const unnamed = (at: number): string => (columns.length > 1 ? `column ${at + 1}` : "name");
  return {
    ...layout,
    sheet,
    header,
    columns,
    headings: columns.map((at) => header?.cells[at] || unnamed(at)),
    rows: students.map((row) => ({
      line: row.line,
      cells: columns.map((at) => row.cells[at] ?? ""),
      serviceId: idOf?.(row),
    })),
  };
}

/** A spreadsheet's sum, or the fence around a list that was pasted from a message. */
function isFooter({ cells }: Row): boolean {
  return /^((grand )?totals?|averages?|```\w*):?$/i.test(cells.find(Boolean) ?? "");
}

/** No key may reach a sheet of grades: alone, in a personal link, or as a slip's code. */
export function columnsWithoutKeys(rows: readonly Row[]): number[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, at) => at).filter((at) => {
    const column = rows.map(({ cells }) => cells[at] ?? "");
    const hasCodes =
      column.includes("code") && column.some((cell) => /^\w{4}(-\w{4}){2}$/.test(cell));
    return !hasCodes && column.every((cell) => withoutKeys(cell) === cell);
  });
}

/** Whether `admin keys` or the organizer's page wrote it, so that its first column is the bots'. */
export function isFileOfKeys({ header }: ClassList): boolean {
  return header?.cells[0] === "name" && header.cells[1] === "key";
}
