// Which row holds the headings, if any does. In doubt none does: no student may be lost as one.
import { filledCells, type Row } from "./sheet.ts";

/** Rows that a title may take up. */
const TITLE_ROWS = 10;

const HEADING_WORDS = new Set(
  `name surname forename firstname lastname first last full given family nickname username user
  login id identifier number student pupil email e mail address github file submission bot player
  entrant team nombre apellido alumno estudiante correo nom prénom élève étudiant courriel vorname
  nachname schüler nome cognome aluno naam voornaam imię nazwisko имя фамилия фио ученик студент
  почта 氏名 姓名 이름`.split(/\s+/),
);

const ADDRESS = /\S@\S/;
/** An address, or an ID such as 4711, s1234567 and Participant 4711. */
const DATUM = /\S@\S|^(\d+|\D*\d{3,})$/;

/** `known` is a heading that the user has named, which may be in any language. */
export function findHeader(rows: readonly Row[], known = ""): Row | undefined {
  const widest = rows.reduce((most, row) => Math.max(most, filledCells(row).length), 0);
  const firstStudent = rows.findIndex(({ cells }) => cells.some((cell) => ADDRESS.test(cell)));
  const top = rows.slice(0, firstStudent < 0 ? TITLE_ROWS : Math.min(firstStudent, TITLE_ROWS));
  // A title fills fewer cells than the headings do.
  const wide = top.filter((row) => filledCells(row).length > widest / 2);
  // In a single column, any word could be a name, so what follows one is a name too.
  const firstWord = widest > 1 ? -1 : top.findIndex((row) => /^\w+$/.test(filledCells(row).join()));
  return (
    (firstWord < 0 ? wide : wide.slice(0, firstWord + 1)).find((row) =>
      hasHeadingWords(row, rows),
    ) ??
    top.find(({ cells }) => cells.some((cell) => cell && isSameHeading(cell, known))) ??
    wide.slice(0, 1).find((row) => standsOverData(row, rows.slice(rows.indexOf(row) + 1)))
  );
}

function isSameHeading(one: string, other: string): boolean {
  const fold = (text: string): string => text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  return fold(one) === fold(other);
}

/** `wanted` is a heading, or a column's number from 1. */
export function findColumn(file: string, header: Row | undefined, wanted: string): number {
  if (/^[1-9]\d*$/.test(wanted.trim())) return Number(wanted) - 1;
  const { cells = [] } = header ?? {};
  const [index, another] = cells.flatMap((cell, at) => (isSameHeading(cell, wanted) ? [at] : []));
  if (index !== undefined && another === undefined) return index;
  const count = index === undefined ? "no" : "more than one";
  const listed = header ? `; its headings are "${filledCells(header).join('", "')}"` : "";
  throw new Error(`${file} has ${count} column headed "${wanted}"${listed}`);
}

/** A cell that its column repeats, such as the role "Student", is no heading. */
function hasHeadingWords({ line, cells }: Row, rows: readonly Row[]): boolean {
  return cells.some((cell, at) => {
    const words = cell
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu);
    return (
      words?.every(
        (word) => HEADING_WORDS.has(word) || HEADING_WORDS.has(word.replace(/s$/, "")),
      ) && !rows.some((row) => row.line !== line && row.cells[at] === cell)
    );
  });
}

/** In any language: words over a column of addresses or IDs, and no address or ID among them. */
function standsOverData({ cells }: Row, below: readonly Row[]): boolean {
  const isOverData = (at: number): boolean => {
    const column = below.map((row) => row.cells[at] ?? "").filter(Boolean);
    return column.length > 0 && column.every((cell) => DATUM.test(cell));
  };
  const overData = cells.filter((cell, at) => cell && isOverData(at));
  return overData.length > 0 && !overData.some((cell) => DATUM.test(cell));
}
