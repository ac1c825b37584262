import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchClass } from "../../src/grading/matching/match.ts";
import { readClassList } from "../../src/grading/roster/class-list.ts";

const HOUR = 3_600_000;

function match(list, ...entries) {
  const submissions = entries.map((entry) => {
    const { name, ...more } = typeof entry === "string" ? { name: entry } : entry;
    const stem = name.replace(/\.py$/, "");
    return { name, stem, isFolder: stem === name, senders: [], time: 0, ...more };
  });
  return matchClass(submissions, readClassList({ name: "list", bytes: Buffer.from(list) }));
}
const entriesOf = ({ students }) => students.map((student) => student.match?.entry);
const rowOf = (list, entry) => entriesOf(match(list, entry)).findIndex(Boolean);
const NOBODY = -1;

describe("a file's name", () => {
  const LIST = `First name,Surname,Email address,Student number,Class,Year
Max,Student,max@school.example,04711,7b,2026
Student,Twö,s.two@school.example,20260002,7b,2026
Student,10,abc@school.example,47110,7c,2025
Student,100,abc-l@school.example,4714,7b,2026
Student,Twin,t1@school.example,4715,7b,2026
Student,Twin,t2@school.example,4716,7b,2026
`;
  it.each([
    ["Max Student", 0],
    ["StudentMaxBot.py", 0],
    ["4711.py", 0],
    ["Student Two_123_codebreaker.py", 1],
    ["student_twö_v2 (1).py".normalize("NFD"), 1],
    ["codebreaker - Student Two.py", 1],
    ["20260002_codebreaker.py", 1],
    ["s.two@school.example.py", 1],
    ["bot-47110.py", 2],
    ["student10.py", 2],
    ["abc_final.py", 2],
    ["student100.py", 3],
    ["abc-l.py", 3],
    ["student_twin_4716.py", 5],
    ...[
      ...[
        "min_max.py",
        "max.py",
        "max_bot.py",
        "max_smith.py",
        "student.py",
        "twö.py",
        "abc-x.py",
        "abc-2.py",
      ],
      ...["other_student_two.py", "student_twin.py", "bot 7c.py", "bot_2025.py", "bot_10.py"],
      ...["4711 and 4714.py", "max_student_20260002.py", "471.py"],
    ].map((name) => [name, NOBODY]),
  ])("%s belongs to row %s", (entry, row) => {
    expect(rowOf(LIST, entry)).toBe(row);
  });

  it.each([
    "First name,Surname\nMax,Student\nStudent,Two",
    "Name,Vorname\nStudent,Max\nTwo,Student",
    "Nom;Prénom\nStudent;Max\nTwo;Student",
    "Max,Student,s1@school.example\nStudent,Two,s2@school.example",
    'Name (last first),Group\n"Student, Max",A\n"Two, Student",B',
  ])("takes only a whole name from %j", (list) => {
    const names = ["max_student.py", "max.py", "two.py", "min_max.py", "a.py"];
    expect(names.map((name) => rowOf(list, name))).toEqual([0, NOBODY, NOBODY, NOBODY, NOBODY]);
  });

  it("is a bot's name in the organizer's list", () => {
    const list = "First name,Surname,bot\nStudent,One,Knuth\nStudent,Two,KnuthBot";
    expect(entriesOf(match(list, "KnuthBot.py", "Knuth.py"))).toEqual(["Knuth.py", "KnuthBot.py"]);
    const keys = "name,key,Name (roster)\nKnuth,,Max\nMax,,Knuth";
    expect(entriesOf(match(keys, "Max.py", "Knuth.py"))).toEqual(["Knuth.py", "Max.py"]);
  });

  it("is a group's if several rows name it, but not if they are namesakes or a whole class", () => {
    expect(entriesOf(match("Name,entry\nStudent 1,pair\nStudent 2,pair", "pair"))).toEqual([
      "pair",
      "pair",
    ]);
    expect(rowOf("Player\nStudent Twin\nStudent Twin", "Student Twin")).toBe(NOBODY);
    const rows = Array.from({ length: 12 }, (_, at) => `Student ${at},Monday`);
    expect(rowOf(`Name,Group\n${rows.join("\n")}`, "Monday")).toBe(NOBODY);
  });

  it("never goes to a student of whose name it holds only a part", () => {
    const word = fc.stringMatching(/^[bcd][aeo][bcd]$/);
    const name = fc.uniqueArray(word, { minLength: 3, maxLength: 3 });
    const holds = ([first, last, other]) =>
      [first, last, `${first}_${other}`, `${other}_${first}_${last}`].every(
        (stem) => rowOf(`First name,Surname\n${first},${last}`, `${stem}.py`) === NOBODY,
      );
    fc.assert(fc.property(name, holds), { seed: 1, numRuns: 30 });
  });
});

describe("a clone's name", () => {
  const list = (...names) =>
    `identifier,github_username\n${names.map((name) => `,${name}`).join("\n")}`;

  it("holds a whole username after the assignment's", () => {
    const clones = ["hw-1-abc-l", "hw-1-abc", "hw-1-x-def", "hw-1-def-bot"];
    expect(entriesOf(match(list("ABC", "abc-l", "l", "def"), ...clones))).toEqual([
      "hw-1-abc",
      "hw-1-abc-l",
      undefined,
      undefined,
    ]);
  });

  it("is no part of an unlisted username, even if no other clone is known", () => {
    expect(rowOf(list("abc"), "hw-abc-bot")).toBe(NOBODY);
  });

  it("may hold a group's", () => {
    const groups = "github_username,group_name\none,Team Red\ntwo,Team Red\nthree,Team Red 2";
    expect(entriesOf(match(groups, "hw-team-red", "hw-team-red-2"))).toEqual([
      "hw-team-red",
      "hw-team-red",
      "hw-team-red-2",
    ]);
  });
});

describe("a service's ID", () => {
  const LIST = `Identifier,Full name,Group,Status,Grade,Maximum Grade
Participant 1,Student One,Team Red,,,100.00
Participant 2,Student Two,Team Red,,,100.00
Participant 3,Student Three,Team Blue,,,100.00`;
  const from = (name, serviceId) => ({ name, service: "moodle", senders: [{ name, serviceId }] });

  it("outweighs one changed name, but not another student's", () => {
    const found = match(LIST, from("Student Uno", "1"), from("Student Two", "2"));
    expect(entriesOf(found)).toEqual(["Student Uno", "Student Two", undefined]);
    expect(rowOf(LIST, from("Student One", "2"))).toBe(NOBODY);
    expect(rowOf(LIST, from("Student One", "9"))).toBe(NOBODY);
  });

  it("hides no bot's name in a list of keys that was made from the service's", () => {
    const keys = LIST.replace(/^Participant (\d)/gm, "Bot$1,,$&").replace(
      "Identifier",
      "name,key,$&",
    );
    expect(entriesOf(match(keys, "Bot2.py", from("Participant", "3")))).toEqual([
      undefined,
      "Bot2.py",
      "Participant",
    ]);
  });

  it("is a group's own where the name is", () => {
    expect(entriesOf(match(LIST, from("Team Red", "3")))).toEqual([
      "Team Red",
      "Team Red",
      undefined,
    ]);
  });
});

it("takes no student number on trust from a sender whose name and address both differ", () => {
  const list = "Name,SID,Email\nStudent One,4711,s1@school.example";
  const from = (name, address) => ({
    name,
    service: "gradescope",
    senders: [{ name, number: "04711", address }],
  });
  expect(rowOf(list, from("Student Uno"))).toBe(0);
  expect(rowOf(list, from("Student One", "other@school.example"))).toBe(0);
  expect(rowOf(list, from("Student Uno", "other@school.example"))).toBe(NOBODY);
});

describe("two entries for one student", () => {
  const LIST = "Name,entry\nStudent One,\nStudent Two,";

  it("counts the later, by date and else by name", () => {
    const newer = { name: "student_one.py", time: HOUR };
    expect(match(LIST, newer, "student_one_v2.py").students[0]).toMatchObject({
      match: { entry: "student_one.py" },
      earlier: ["student_one_v2.py"],
    });
    expect(entriesOf(match(LIST, "Student One (1).py", "Student One.py"))[0]).toBe(
      "Student One (1).py",
    );
  });

  it("asks if neither is plainly the later, and takes the list's answer", () => {
    const entries = ["student_one.py", "StudentOne.py"];
    const { students, questions } = match(LIST, ...entries);
    expect([students[0].match, questions.length]).toEqual([undefined, 2]);
    expect(entriesOf(match(LIST.replace("One,", "One,StudentOne.py"), ...entries))[0]).toBe(
      "StudentOne.py",
    );
  });
});
