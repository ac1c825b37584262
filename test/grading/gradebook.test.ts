import fc from "fast-check";
import { expect, test } from "vitest";
import { gradebookCsv, planGradebook } from "../../src/grading/gradebook.ts";
import { parseMarks } from "../../src/grading/marks.ts";
import { readClassList } from "../../src/grading/roster/class-list.ts";

const SCALE = parseMarks("4.5=100,6=60");
const list = (text) => readClassList({ name: "list", bytes: Buffer.from(text) });
const saved = (...lines) => `\uFEFF${lines.join("\r\n")}\r\n`;
const marked = (text, column) =>
  gradebookCsv(planGradebook(list(text), SCALE, column), [87.5, undefined]);

const moodle = (mark = "") =>
  saved(
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)",
    `Participant 4711,Student 1,s1@school.example,Submitted,${mark},100.00,-`,
    "Participant 4712,Student 2,s2@school.example,No submission,,100.00,-",
  );
const germanMoodle = (mark = "") =>
  saved(
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert",
    `Teilnehmer/in4711,Student 1,Abgegeben,${mark},"100,00",-`,
    'Teilnehmer/in4712,Student 2,Keine Abgabe,,"100,00",-',
  );
const canvas = (mark = "", quiz = "7.00", title = "Bot (77)") =>
  saved(
    `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),${title},Final Grade`,
    ",,,,,,Manual Posting,",
    "    Points Possible,,,,,10.00,100.00,(read only)",
    `"One, Student",4711,,s1,A,${quiz},${mark},`,
    '"Two, Student",4712,,s2,A,,,',
  );
const GITHUB = saved("identifier,github_username,github_id,name", "s1,ada,11,", "s2,ada-l,12,");

test.each([
  ["moodle", moodle(), ["4711", "4712"]],
  ["moodle", germanMoodle(), ["4711", "4712"]],
  ["canvas", canvas(), ["4711", "4712"]],
  ["github", GITHUB, ["ada", "ada-l"]],
  [undefined, "Student,Group,Quiz,Year\nStudent 1,A,,9\nStudent 2,B,,9", [undefined, undefined]],
])("a list from %s has its two students, and their IDs", (service, text, ids) => {
  expect([list(text).service, list(text).rows.map(({ serviceId }) => serviceId)]).toEqual([
    service,
    ids,
  ]);
});

test("a service's list comes back with nothing changed but the mark", () => {
  expect(marked(moodle())).toBe(moodle("87.5"));
  expect(marked(germanMoodle())).toBe(germanMoodle('"87,5"'));
  expect(marked(canvas())).toBe(canvas("87.5"));
});

test.each([
  ["Class 3B\n\nName;Grade\nA;\nB;", ["Class 3B", "", "Name;Grade", "A;87,5", "B;"]],
  ["Name,Mark\nA,5\nB", ["Name,Mark,Mark 2", "A,5,87.5", "B,,"]],
  ["Name,Notes\nA,\nB,", ["Name,Notes,Mark", "A,,87.5", "B,,"]],
  ["A\t4711\nB\t4712", ["A\t4711\t87.5", "B\t4712\t"]],
  [`name,key\nA,mm_${"0".repeat(32)}\nB,`, ["name,Mark", "A,87.5", "B,"]],
])("%j gets its marks", (text, lines) => {
  expect(marked(text)).toBe(saved(...lines));
});

test("between two empty columns nothing is guessed", () => {
  const text = canvas("", "");
  expect(planGradebook(list(text), SCALE).notes[0]).toMatch(/"Quiz \(76\)" and "Bot \(77\)"/);
  expect(marked(text)).toContain('(read only),100\r\n"One, Student",4711,,s1,A,,,,87.5\r\n');
  expect(marked(text, "bot (77)")).toBe(canvas("87.5", ""));
  expect(marked(canvas("", "", "Mastermind (77)"))).toBe(canvas("87.5", "", "Mastermind (77)"));
});

test("grades are written over only when their column is chosen, and names never are", () => {
  expect(marked(moodle("50.00"))).toContain("50.00,100.00,-,87.5");
  expect(marked(moodle("50.00"), "Grade")).toBe(moodle("87.5"));
  expect(() => marked(moodle(), "2")).toThrow("neither a grade column nor an empty one");
});

test("marks beyond the list's own maximum are refused", () => {
  expect(() => marked(moodle().replaceAll("100.00", "20.00"))).toThrow("is out of 20");
  expect(() => marked("Name,Grade,Out of\nA,,10\nB,,10")).toThrow("is out of 10");
});

test("a scale on which 1 is the best mark is taken, and is said to run that way", () => {
  const plan = (marks) =>
    planGradebook(list("Name,Grade,Out of\nA,,6"), parseMarks(marks)).notes[0];
  expect(plan("4.5=1,6=6")).toContain("LOWER mark");
  expect(plan("4.5=6,6=1")).not.toContain("LOWER");
  expect(() => plan("4.5=1,6=7")).toThrow("is out of 6");
});

test("a gradebook reads back as the same class, with each mark on its row", () => {
  const name = fc.stringMatching(/^[a-zë][a-z ,;"\n]{0,8}[a-z]$/);
  const rows = fc.array(fc.tuple(name, fc.option(fc.nat(100), { nil: undefined })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), (students, separator) => {
      const lines = students.map(
        ([text], at) => `"${text.replaceAll('"', '""')}"${separator}${at}`,
      );
      const before = list([`Student${separator}ID`, ...lines].join("\n"));
      const after = list(
        gradebookCsv(
          planGradebook(before, SCALE),
          students.map(([, mark]) => mark),
        ),
      );
      expect(after.rows.map(({ cells }) => cells)).toEqual(
        students.map(([text, mark], at) => [text, `${at}`, `${mark ?? ""}`]),
      );
    }),
    { seed: 19, numRuns: 150 },
  );
});
