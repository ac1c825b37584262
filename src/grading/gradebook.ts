// The class list as it came, with the marks filled in, so that its service can import it again.
import { stringify } from "csv-stringify/browser/esm/sync";
import { type MarkScale, topMark } from "./marks.ts";
import { type ClassList, columnsWithoutKeys } from "./roster/class-list.ts";
import { findColumn } from "./roster/header.ts";
import { BOM } from "./roster/roster.ts";
import type { GradeColumn } from "./roster/services.ts";

export interface Gradebook {
  readonly list: ClassList;
  readonly scale: MarkScale;
  /** Where the marks go in the sheet. Undefined for a new column. */
  readonly column: GradeColumn | undefined;
  /** What the teacher should know before the import. */
  readonly notes: readonly string[];
}

const GRADE =
  /^(grade|mark|score|points|nota|calificación|bewertung|voto|cijfer|ocena|оценка)s?:?$/i;
const MAXIMUM = /^(max(imum|\.)?( (grade|mark|score|points)s?)?|out of|points possible)$/i;

/** `wanted` is a heading, or a column's number from 1. Without it, no filled column is touched. */
export function planGradebook(list: ClassList, scale: MarkScale, wanted?: string): Gradebook {
  const { sheet, header, students } = list;
  const headingOf = ({ index }: GradeColumn): string =>
    `"${header?.cells[index] || `column ${index + 1}`}"`;
  const own = gradeColumnsOf(list);
  const empty = own.filter(({ index }) => !students.some(({ cells }) => cells[index]));
  const named = empty.filter((each) => /master ?mind/i.test(headingOf(each)));
  const likely = named.length > 0 ? named : empty;
  const column = wanted === undefined ? onlyOne(likely) : chosenColumn(list, wanted);

  // That is right where 1 is the best mark, and a slip anywhere else.
  const rises = scale.some(({ mark }, at) => mark > (scale[at - 1]?.mark ?? mark));
  const direction = rises ? " On this scale, fewer guesses can get a LOWER mark." : "";

  if (!column) {
    const cause =
      likely.length > 0
        ? `: ${likely.map(headingOf).join(" and ")} are empty, and any could be meant`
        : `: ${own.map(headingOf).join(", ")} already ${own.length > 1 ? "hold" : "holds"} grades`;
    const note = `The marks go in a new column, "${newHeading(list)}"${own.length > 0 ? cause : ""}.`;
    const advice = own.length > 0 ? ["--mark-column chooses one of the list's own."] : [];
    return { list, scale, column, notes: [note + direction, ...advice] };
  }
  const [top, maximum] = [topMark(scale), Number(column.maximum?.replace(",", "."))];
  if (top > maximum && maximum > 0) {
    throw new Error(
      `the marks go up to ${top}, but ${headingOf(column)} in ${sheet.file} is out of ${maximum}; give marks up to ${maximum}`,
    );
  }
  const short = top < maximum ? ` It is out of ${maximum}, but the highest mark is ${top}.` : "";
  return {
    list,
    scale,
    column,
    notes: [`The marks go in the column ${headingOf(column)}.${short}${direction}`],
  };
}

/** `marks` has one for each of the list's rows. A student with none keeps the cell as it was. */
export function gradebookCsv(
  { list, scale, column }: Gradebook,
  marks: readonly (number | undefined)[],
): string {
  const { sheet, header, maxima, students } = list;
  const point = decimalPointOf(list);
  const written = (mark: number | undefined): string | undefined =>
    mark?.toString().replace(".", point);
  const added = new Map(students.map(({ line }, at) => [line, written(marks[at])]));
  if (!column && header) added.set(header.line, newHeading(list));
  if (!column && maxima) added.set(maxima.line, written(topMark(scale)));

  const kept = columnsWithoutKeys(sheet.asSaved);
  const rows = sheet.asSaved.map(({ line, cells }) => {
    const isInTable = line >= (header?.line ?? 0) && cells.some((cell) => cell.trim());
    if (!isInTable) return cells;
    const row = kept.map((at) => (at === column?.index && added.get(line)) || (cells[at] ?? ""));
    return column ? row : [...row, added.get(line) ?? ""];
  });
  const options = { delimiter: sheet.separator, record_delimiter: "windows" } as const;
  return BOM + stringify(rows, { ...options, quoted_match: /\n/ });
}

/** The list's own columns for grades. */
export function gradeHeadings(list: ClassList): string[] {
  return gradeColumnsOf(list).map(({ index }) => list.header?.cells[index] ?? "");
}

function gradeColumnsOf({ gradeColumns, header, students }: ClassList): readonly GradeColumn[] {
  const { cells = [] } = header ?? {};
  const maximum = students[0]?.cells[cells.findIndex((cell) => MAXIMUM.test(cell))];
  return (
    gradeColumns ?? cells.flatMap((cell, index) => (GRADE.test(cell) ? [{ index, maximum }] : []))
  );
}

function chosenColumn(list: ClassList, wanted: string): GradeColumn {
  const { sheet, header, students } = list;
  const index = findColumn(sheet.file, header, wanted);
  // A slip of one column must not write marks over names or IDs.
  const own = gradeColumnsOf(list).find((each) => each.index === index);
  if (own) return own;
  if (header?.cells[index] && !students.some(({ cells }) => cells[index])) {
    return { index, maximum: undefined };
  }
  throw new Error(
    `column ${index + 1} of ${sheet.file} is neither a grade column nor an empty one`,
  );
}

function onlyOne<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function newHeading({ headings }: ClassList): string {
  const isTaken = (heading: string): boolean =>
    headings.some((each) => each.toLowerCase() === heading.toLowerCase());
  let heading = "Mark";
  for (let copy = 2; isTaken(heading); copy++) heading = `Mark ${copy}`;
  return heading;
}

/** The list's own. Failing any, a spreadsheet that saves with semicolons has a decimal comma. */
function decimalPointOf({ sheet }: ClassList): string {
  const cells = sheet.rows.flatMap((row) => row.cells);
  const decimal = cells.find((cell) => /^\d{1,4}[.,]\d\d?$/.test(cell));
  return decimal?.replace(/\d/g, "") ?? (sheet.separator === ";" ? "," : ".");
}
