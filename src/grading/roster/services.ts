// The lists that come from Moodle, Canvas and GitHub Classroom, known by their shapes.
import type { Row } from "./sheet.ts";

/** A column in which a service expects marks. */
export interface GradeColumn {
  readonly index: number;
  /** As it is written, such as 100,00. */
  readonly maximum: string | undefined;
}

export interface Layout {
  readonly service?: "moodle" | "canvas" | "github";
  readonly students: readonly Row[];
  /** What the service's download calls a student. */
  readonly idOf?: (student: Row) => string | undefined;
  readonly gradeColumns?: readonly GradeColumn[];
  /** Canvas's row of Points Possible. */
  readonly maxima?: Row;
}

const PARTICIPANT = /^\D+(\d+)$/;
const MAXIMUM = /max|máx|massim|best|макс|最/;

export function findLayout({ cells }: Row, body: readonly Row[]): Layout {
  const headings = cells.map((cell) => cell.normalize("NFKC").toLowerCase());
  const known = asCanvas(headings, body) ?? asGitHub(headings, body) ?? asMoodle(headings, body);
  return known ?? { students: body };
}

/** Its students follow rows that have no ID: Points Possible, and perhaps a posting policy. */
function asCanvas(headings: readonly string[], body: readonly Row[]): Layout | undefined {
  const idAt = headings.indexOf("id");
  const idOf = ({ cells }: Row): string | undefined => /^\d+/.exec(cells[idAt] ?? "")?.[0];
  const above = body.slice(0, Math.max(0, body.findIndex(idOf)));
  const maxima = above.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(cell)));
  if (!maxima && !(headings.includes("sis login id") && body.some(idOf))) return undefined;
  const points = maxima ?? above.at(-1);
  const gradeColumns = headings.flatMap((heading, index) =>
    /\(\d+\)$/.test(heading) ? [{ index, maximum: points?.cells[index] }] : [],
  );
  return {
    service: "canvas",
    students: body.slice(above.length),
    idOf,
    gradeColumns,
    maxima: points,
  };
}

function asGitHub(headings: readonly string[], students: readonly Row[]): Layout | undefined {
  const at = headings.findIndex((heading) => /^github[ _-]?user ?name$/.test(heading));
  if (at < 0) return undefined;
  return { service: "github", students, idOf: ({ cells }) => cells[at] || undefined };
}

/** Its headings may be in any language. Rows have "Participant 4711", a grade and its maximum. */
function asMoodle(headings: readonly string[], body: readonly Row[]): Layout | undefined {
  const idAt = Math.max(0, headings.indexOf("identifier"));
  const idOf = ({ cells }: Row): string | undefined => PARTICIPANT.exec(cells[idAt] ?? "")?.[1];
  const students = body.filter(idOf);
  const { cells: first = [] } = students[0] ?? {};
  const maximumAt = headings.findLastIndex((heading, at) => {
    const isShared = students.every(({ cells }) => cells[at] === first[at]);
    const isMaximum = isShared && /^\d+[.,]\d+$/.test(first[at] ?? "");
    return at > 2 && (isMaximum || (MAXIMUM.test(heading) && /^\d/.test(first[at] ?? "")));
  });
  const isEnglish = headings.includes("identifier") && headings.includes("grade");
  if (students.length < body.length / 2 || (maximumAt < 0 && !isEnglish)) return undefined;
  const index = isEnglish ? headings.indexOf("grade") : maximumAt - 1;
  const gradeColumns = [{ index, maximum: first[maximumAt] }];
  return { service: "moodle", students: body, idOf, gradeColumns };
}
