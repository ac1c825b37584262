// A class's work as each service packs it, with that service's own list.
import { stringify } from "csv-stringify/sync";
import { strToU8, type ZipOptions, zipSync } from "fflate";

type Content = string | Uint8Array;
export type Files = Record<string, Content | [Content, ZipOptions]>;

export interface Student {
  readonly first: string;
  readonly last: string;
  /** The service's own. */
  readonly id: number;
  readonly number: string;
  readonly username: string;
  /** Left out for a student who handed nothing in. */
  readonly files?: Files;
}

export interface Download {
  readonly zip: Uint8Array;
  readonly list: string;
}

export function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, file]) => {
    const [content, options = {}] = Array.isArray(file) ? file : [file];
    return [path, [typeof content === "string" ? strToU8(content) : content, options]];
  });
  return zipSync(Object.fromEntries(entries));
}

export function notebookOf(...cells: string[]): string {
  const code = cells.map((cell) => ({ cell_type: "code", source: cell.split(/(?<=\n)/) }));
  return JSON.stringify({ cells: [{ cell_type: "markdown", source: "# My bot" }, ...code] });
}

/** Each one's student number is the next one's ID. */
export function studentOf(index: number, more: Partial<Student> = {}): Student {
  const [id, username] = [4700 + index, `student-${index}`];
  return { first: "Student", last: `${index}`, id, number: `${id + 1}`, username, ...more };
}

const addressOf = ({ username }: Student): string => `${username}@school.example`;
const nameOf = ({ first, last }: Student): string => `${first} ${last}`;

function pack(
  students: readonly Student[],
  pathOf: (student: Student, name: string) => string,
): Files {
  return Object.fromEntries(
    students.flatMap((student) =>
      Object.entries(student.files ?? {}).map(([name, file]) => [pathOf(student, name), file]),
    ),
  );
}

export const SERVICES = {
  moodle: (students) => ({
    zip: zipOf(
      pack(students, (each, name) => `${nameOf(each)}_${each.id}_assignsubmission_file/${name}`),
    ),
    list: stringify([
      ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade"],
      ...students.map((each) => [
        `Participant ${each.id}`,
        nameOf(each),
        addressOf(each),
        "Submitted",
        "",
        "100.00",
      ]),
    ]),
  }),

  canvas: (students) => {
    let fileId = 880_000;
    const squashed = ({ first, last }: Student): string =>
      (last + first).toLowerCase().replace(/[\s'-]/g, "");
    return {
      zip: zipOf(
        pack(students, (each, name) => `${squashed(each)}_${each.id}_${fileId++}_${name}`),
      ),
      list: stringify([
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Mastermind (77)"],
        ["    Points Possible", "", "", "", "", "100.00"],
        ...students.map((each) => [
          `${each.last}, ${each.first}`,
          each.id,
          each.number,
          each.username,
          "A",
          "",
        ]),
      ]),
    };
  },

  gradescope: (students) => {
    const sent = students.filter(({ files }) => files);
    const metadata = sent.map((each) => gradescopeEntry(each.id, [each])).join("");
    return {
      zip: zipOf({
        ...pack(sent, ({ id }, name) => `assignment_9_export/submission_${id}/${name}`),
        "assignment_9_export/submission_metadata.yml": `---\n${metadata}`,
      }),
      list: stringify([
        ["First Name", "Last Name", "SID", "Email"],
        ...students.map((each) => [each.first, each.last, each.number, addressOf(each)]),
      ]),
    };
  },

  github: (students) => ({
    zip: zipOf({
      ...pack(
        students,
        ({ username }, name) => `mind-game-submissions/mind-game-${username}/${name}`,
      ),
      ...pack(students, ({ username }) => `mind-game-submissions/mind-game-${username}/.git/HEAD`),
    }),
    list: stringify([
      ["identifier", "github_username", "github_id", "name"],
      ...students.map((each) => [each.number, each.username, each.id, nameOf(each)]),
    ]),
  }),
} satisfies Record<string, (students: readonly Student[]) => Download>;

export function gradescopeEntry(number: number, group: readonly Student[], day = 10): string {
  const submitters = group.map(
    (each) =>
      `  - :name: ${nameOf(each)}\n    :sid: '${each.number}'\n    :email: ${addressOf(each)}\n`,
  );
  return `submission_${number}:\n  :submitters:\n${submitters.join("")}  :created_at: 2026-03-${day} 09:30:00.123456000 Z\n  :score: 0.0\n`;
}
