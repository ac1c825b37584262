import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { Failure } from "../../terminal/failure.ts";
import { decodeText } from "./decode.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A list or a table, as an editor or a spreadsheet saved it. */
export interface Sheet {
  /** What to call it in a message. */
  readonly file: string;
  /** Trimmed, and without the blank ones. */
  readonly rows: readonly Row[];
}

/** The comma is last because it also stands inside cells: `Doe, J;7,5` has two. */
const DELIMITERS = ["\t", ";", ","];
const MAX_MIB = 8;

/** `-` is standard input. */
export function loadSheet(file: string): Sheet {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file === "-" ? 0 : file);
  } catch {
    throw new Failure(`cannot read ${file}; give a CSV, or a file with one name a line`);
  }
  return readSheet(bytes, file === "-" ? "the input" : file);
}

export function readSheet(bytes: Uint8Array, file: string): Sheet {
  if (bytes.length > MAX_MIB * 2 ** 20) {
    throw new Failure(`${file} is over ${MAX_MIB} MiB, which is too large for a class list`);
  }
  if (isWorkbook(bytes)) throw new Failure(`${file} is a workbook; save it as CSV`);
  const text = decodeText(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/^sep=.\n/i, "\n");
  try {
    return { file, rows: split(text, findDelimiters(text)) };
  } catch (error) {
    throw new Failure(`${file} was not used (${error instanceof Error ? error.message : error})`);
  }
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

function isWorkbook([first, second, third]: Uint8Array): boolean {
  const isZip = first === 0x50 && second === 0x4b && third === 0x03;
  return isZip || (first === 0xd0 && second === 0xcf);
}

/** The one that splits the most rows. In a single column, any of them is just a stray. */
function findDelimiters(text: string): string[] {
  const lines = text.replace(/"[^"]*"/g, "quoted").split("\n");
  const counts = DELIMITERS.map((delimiter) => {
    const isSplit = (line: string): boolean =>
      line.split(delimiter).filter((cell) => cell.trim()).length > 1;
    return lines.filter(isSplit).length;
  });
  const most = Math.max(...counts);
  return most > 0 ? DELIMITERS.filter((_, index) => index === counts.indexOf(most)) : DELIMITERS;
}

function split(text: string, delimiter: string[]): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    on_record: (cells: string[], { lines }) => {
      rows.push({ line: lines, cells: cells.map((cell) => cell.trim()) });
      return null;
    },
  });
  return rows.filter((row) => filledCells(row).length > 0);
}
