import { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** Says something beside the result, so that standard output stays fit for a pipe. */
export function note(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${text}\n`);
}

/** Someone else's text on one line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");
}

let drawnAt = 0;

export function showProgress(done: number, total: number, detail: string): void {
  if (!process.stderr.isTTY || Date.now() - drawnAt < REDRAW_MS) return;
  drawnAt = Date.now();
  const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  process.stderr.write(`${CLEAR_LINE}${bar} ${done}/${total} ${detail}`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Columns whose index is in `leftAligned` hold text; the rest hold numbers. */
export function formatTable(rows: readonly string[][], leftAligned: readonly number[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    cell[leftAligned.includes(column) ? "padEnd" : "padStart"](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
