import { parse } from "csv-parse/sync";
import { findNameFault } from "../rules/identifiers.ts";
import { Failure } from "../terminal/failure.ts";

interface Row {
  readonly line: number;
  readonly cells: string[];
}

export interface NameList {
  readonly names: string[];
  /** The heading that was read as one, so that the user can be told. */
  readonly heading: string | undefined;
}

/** In order of preference: beside a `bot` column, `name` is likely the student's. */
const HEADINGS = [
  /^(bot|player|entrant|team)s?([ _-]?names?)?:?$/i,
  /^(user|nick)?[ _-]?names?:?$/i,
];
const REPORTED_FAULTS = 10;

/** Reads a list of names as editors and spreadsheets save it. Any fault rejects the whole list. */
export function readNames(bytes: Uint8Array, file: string): NameList {
  const rows = toRows(decode(bytes, file), file);
  const header = findHeader(rows);
  const body = header ? rows.filter(({ line }) => line > header.line) : rows;

  const firstLines = new Map<string, number>();
  const faults: string[] = [];
  const names = body.map(({ line, cells }) => {
    const filled = cells.filter(Boolean);
    const name = (header ? cells[header.column] : filled[0]) ?? "";
    const first = firstLines.get(name.toLowerCase());
    const fault =
      !header && filled.length > 1
        ? 'it has several columns; put the heading "name" over the right one'
        : (findNameFault(name) ?? (first && `${name} repeats line ${first}`));
    if (fault) faults.push(`line ${line}: ${fault}`);
    firstLines.set(name.toLowerCase(), first ?? line);
    return name;
  });

  if (faults.length > 0) {
    const more = faults.length > REPORTED_FAULTS ? `; ${faults.length - REPORTED_FAULTS} more` : "";
    const listed = faults.slice(0, REPORTED_FAULTS).join("; ");
    throw new Failure(`${file} was not used (${listed}${more})`);
  }
  if (names.length === 0) throw new Failure(`${file} holds no names; write one a line`);
  return { names, heading: header?.text };
}

function decode(bytes: Uint8Array, file: string): string {
  const [first, second, third] = bytes;
  if (first === 0x50 && second === 0x4b && third === 0x03) {
    throw new Failure(`${file} is a workbook; save its column of names as CSV or text`);
  }
  // With no BOM, UTF-16 still shows in the zero half of an ASCII letter.
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  const isBigEndian = (first === 0xfe && second === 0xff) || first === 0;
  return new TextDecoder(isBigEndian ? "utf-16be" : "utf-8").decode(bytes);
}

function toRows(text: string, file: string): Row[] {
  const rows: Row[] = [];
  try {
    parse(text.replace(/\r\n?/g, "\n").replace(/^sep=.\n/i, "\n"), {
      delimiter: [",", ";", "\t"],
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells: string[], { lines }) => {
        rows.push({ line: lines, cells: cells.map((cell) => cell.trim()) });
        return null;
      },
    });
  } catch (error) {
    throw new Failure(`${file} was not used (${(error as Error).message})`);
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** A header may follow a title, but never a row that could be a name. */
function findHeader(
  rows: readonly Row[],
): { line: number; column: number; text: string } | undefined {
  for (const { line, cells } of rows) {
    const column = HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(cell))).find(
      (index) => index >= 0,
    );
    if (column !== undefined) return { line, column, text: cells[column] ?? "" };
    const filled = cells.filter(Boolean);
    if (filled.length === 1 && !findNameFault(filled[0] ?? "")) return undefined;
  }
  return undefined;
}
