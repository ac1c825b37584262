// Who a row of a class list is, in words and across two versions of the list.
import { stringify } from "csv-stringify/browser/esm/sync";
import { type ClassList, isFileOfKeys } from "./class-list.ts";

export interface Student {
  readonly name: string;
  /** An address or an ID, which tells apart two students of one name. */
  readonly detail: string;
}

const NAME =
  /name|student|pupil|nombre|apellido|alumno|nom\b|nome|naam|élève|schüler|imię|nazwisko|имя|фамилия|фио|ученик|名/i;
const NO_NAME = /user|login|file|mail|bot|team|group|class|course|parent|teacher|number|\bid\b/i;

export function studentsOf(list: ClassList): Student[] {
  const columns = nameColumns(list);
  return list.rows.map(({ cells, serviceId }) => {
    const name = columns
      .map((at) => cells[at])
      .join(" ")
      .trim();
    const others = cells.filter((_, at) => !columns.includes(at));
    const detail =
      others.find((cell) => cell.includes("@")) ??
      serviceId ??
      others.find((cell) => /^\D{0,3}\d{4,}$/.test(cell)) ??
      "";
    return {
      name: name || detail || cells.find(Boolean) || "(no name)",
      detail: name ? detail : "",
    };
  });
}

/** For each student, the index of the same one among those `before`. Any doubt gives none. */
export function findAgain(
  students: readonly Student[],
  before: readonly Student[],
): (number | undefined)[] {
  const fold = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ");
  const isSame = (one: Student, other: Student): boolean =>
    fold(one.name) === fold(other.name) &&
    (!one.detail || !other.detail || fold(one.detail) === fold(other.detail));
  return students.map((student) => {
    const [old, another] = before.filter((each) => isSame(each, student));
    const isSure = old && !another && students.filter((each) => isSame(each, old)).length === 1;
    return isSure ? before.indexOf(old) : undefined;
  });
}

/** A line that adds one student to the list's text. */
export function lineFor(list: ClassList, name: string): string {
  const [at = 0] = nameColumns(list);
  const cells = [...Array(list.columns[at]).fill(""), name];
  return stringify([cells], { delimiter: list.sheet.separator, quoted_match: /[,;\t]/ });
}

function nameColumns(list: ClassList): number[] {
  const { headings, rows, header, service } = list;
  const isOurs = (at: number): boolean => at === 0 && isFileOfKeys(list);
  const all = headings.map((_, at) => at).filter((at) => !isOurs(at) || headings.length === 1);
  const headed = all.filter(
    (at) => NAME.test(headings[at] ?? "") && !NO_NAME.test(headings[at] ?? ""),
  );
  if (headed.length > 0) return headed;
  if (service === "moodle") return [1];
  const isWords = (at: number): boolean =>
    rows.some(({ cells }) => /\p{L}{2}/u.test(cells[at] ?? "")) &&
    !rows.some(({ cells }) => cells[at]?.includes("@"));
  // With no headings, a name may be split over two columns.
  return all.filter(isWords).slice(0, header ? 1 : 2);
}
