// The browser build needs no Node APIs, so the organizer's page and the command can share it.
import { parse } from "csv-parse/browser/esm/sync";
import { decodeText } from "./decode.ts";

export interface SavedFile {
  /** What to call it in a message. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A list or a table, as an editor or a spreadsheet saved it. */
export interface Sheet {
  readonly file: string;
  readonly separator: string;
  /** Every row, untouched. */
  readonly asSaved: readonly Row[];
  /** Trimmed, and without the blank ones. */
  readonly rows: readonly Row[];
}

/** The comma is last because it also stands inside cells: `Doe, J;7,5` has two. */
const SEPARATORS = ["\t", ";", ","];
const MAX_MIB = 8;

export function readSheet({ name: file, bytes }: SavedFile): Sheet {
  if (bytes.length > MAX_MIB * 2 ** 20) {
    throw new Error(`${file} is over ${MAX_MIB} MiB, which is too large for a class list`);
  }
  if (isWorkbook(bytes)) throw new Error(`${file} is a workbook; save it as CSV`);
  const text = decodeText(bytes).replace(/\r\n?/g, "\n");
  const separator = findSeparator(text);
  try {
    const asSaved = split(text, separator);
    const rows = asSaved
      .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }))
      .map((row) => (separator ? row : { ...row, cells: filledCells(row) }))
      .filter((row) => filledCells(row).length > 0);
    return { file, separator: separator ?? ",", asSaved, rows };
  } catch (error) {
    throw new Error(`${file} was not used (${(error as Error).message})`);
  }
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function isWorkbook([first, second, third]: Uint8Array): boolean {
  const isZip = first === 0x50 && second === 0x4b && third === 0x03;
  return isZip || (first === 0xd0 && second === 0xcf);
}

/** The one that splits the most rows. A single column has none. */
function findSeparator(text: string): string | undefined {
  const lines = text.replace(/"[^"]*"/g, "quoted").split("\n");
  const counts = SEPARATORS.map((separator) => {
    const isSplit = (line: string): boolean =>
      line.split(separator).filter((cell) => cell.trim()).length > 1;
    return lines.filter(isSplit).length;
  });
  const most = Math.max(...counts);
  return most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined;
}

function split(text: string, separator: string | undefined): Row[] {
  const rows: Row[] = [];
  parse(text, {
    // In a single column, any of them is just a stray.
    delimiter: separator ?? SEPARATORS,
    from_line: /^sep=.\n/i.test(text) ? 2 : 1,
    relax_column_count: true,
    relax_quotes: true,
    on_record: (cells: string[], { lines }) => {
      rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}
