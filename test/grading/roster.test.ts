import fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv } from "../../src/api/csv.ts";
import { readNames } from "../../src/grading/roster/names.ts";
import { withRoster } from "../../src/grading/roster/roster.ts";
import { readSheet } from "../../src/grading/roster/sheet.ts";
import { readTable } from "../../src/grading/roster/table.ts";

const roster = (content, column) => readNames(readSheet(Buffer.from(content), "list"), column);
const read = (content, column) => roster(content, column).rows.map(({ name }) => name);
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["plain lines", "Ada\nBob"],
  ["a BOM, CRLF, blank rows and stray spaces", "\uFEFF Ada\u00A0\r\n\r\n\tBob \r\n"],
  ["CR alone", "Ada\rBob\r"],
  ["UTF-16", utf16("\uFEFFAda\r\nBob\r\n")],
  ["UTF-16 with no BOM", utf16("Ada\nBob")],
  ["big-endian UTF-16", utf16("\uFEFFAda\nBob").swap16()],
  ["a column with a header", 'Name\n"Ada"\n"Bob"\n'],
  ["empty cells around the column", ",name,\n,Ada,\n,,\n,Bob,\n"],
  ["a title and several columns", "sep=;\nClass 3B\n\nName;Bot name\nx y;Ada\nz;Bob\n"],
  ["the CSV of keys", "name,key\r\nAda,mm_1\r\nBob,mm_2\r\n"],
])("a list of names is read from %s", (_title, content) => {
  expect(read(content)).toEqual(["Ada", "Bob"]);
});

test.each([
  [
    "Ada\r\n\r\nmy bot\r\nADA\r\n",
    "line 3: a name cannot hold a space; line 4: ADA repeats line 1",
  ],
  ["name,mark\n,5\n", "line 2: the name is empty"],
  ["Ada,Bob\n", "line 1: it has several columns"],
  ["Student,Bot\nStudent, One,Ada\n", "line 2: it has more cells"],
  ["\n\n", "holds no names"],
  ["PK\x03\x04", "workbook"],
])("the list %j is refused with its cause", (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test.each([
  "Timestamp,Name,What is your bot called?",
  "Timestamp,Name,¿Cómo se llama tu robot?",
  "Timestamp,Name,What shall we put on the board?",
  "Email,Name,Nickname",
  "Email,Name,Nickname (not your real name)",
  "Email,Name,Name for the class leaderboard",
  "Email,Name,Student alias",
  "Email,Player,Nickname",
  "Email,Name,Program",
  "Email,Player,Bot",
  "Email,Team,Name of your bot",
  "Email,Bot,Bot",
])("%s is refused until a column is chosen", (head) => {
  const content = `${head}\n9:00,Student1,Ada\n9:01,Student2,Bob\n`;
  expect(() => read(content)).toThrow(/--column 2 for ".+" or --column 3 for/);
  expect(read(content, "3")).toEqual(["Ada", "Bob"]);
});

test.each([
  "Name,Bot name,Bot language",
  "Name,Team,Team members",
  "Student name,name,class",
  "Real name,Username,What is your email?",
  "Group,Bot,Team",
])("%s can only mean its second column", (head) => {
  expect(read(`${head}\nStudent1,Ada,x\nStudent2,Bob,y\n`)).toEqual(["Ada", "Bob"]);
});

test("a column is chosen by its number, whatever the headings and the cells say", () => {
  const content = "No,Alumno,Su creación\n3,Student1,Ada\n4,Student2,Bob\n";
  expect(read(content, "3")).toEqual(["Ada", "Bob"]);
  expect(() => read(content, "4")).toThrow("no heading in column 4");
});

test("a column is chosen by its heading, in any case, even one that we would not know", () => {
  const content = "Class 3B, spring\n\nAlumno;Su  creación\nStudent1;Ada\n";
  expect(() => read(content)).toThrow("--column");
  expect(read(content, "su creación")).toEqual(["Ada"]);
  expect(() => read(content, "Bot")).toThrow('no column headed "Bot"; its headings are "Alumno"');
  expect(() => read("Name,Bot\nStudent1,Ada\nStudent2,Bob", "Ada")).toThrow("no column");
  expect(() => read("Bot,Bot\nAda,Bob", "bot")).toThrow("more than one column");
});

test.each([
  ["commas", 'Student,Mark,Bot\n"Šë, 1","7,5",Ada'],
  ["semicolons", "Student;Mark;Bot\nŠë, 1;7,5;Ada"],
  ["tabs", utf16("\uFEFFStudent\tMark\tBot\t\r\nŠë, 1\t7,5\tAda\t")],
  ["Windows-1252", Buffer.from("Student;Mark;Bot\n\x8Aë, 1;7,5;Ada", "latin1")],
])("the other columns come through %s unharmed", (_title, content) => {
  expect(roster(content)).toMatchObject({
    headings: ["Student", "Mark"],
    rows: [{ name: "Ada", cells: ["Šë, 1", "7,5"] }],
  });
});

test.each([
  [
    `Class 3B,spring\nID,Student,,Group,key\n7,Student 1,,,mm_${"0".repeat(32)}`,
    { ID: "7", Student: "Student 1", Group: "" },
  ],
  ["Student\nStudent 1", { Student: "Student 1" }],
  ["Student 1", { name: "Student 1" }],
])("%j is a table of one row", (content, row) => {
  const { headings, rows } = readTable(readSheet(Buffer.from(content), "list"));
  expect([headings, ...rows.map(({ cells }) => cells)]).toEqual([
    Object.keys(row),
    Object.values(row),
  ]);
});

test("a join keeps the table's order, and loses nobody from either side", () => {
  const table = [
    ["rank", "player"],
    [1, "BOB"],
    [2, "Stranger"],
  ];
  expect(withRoster(table, "player", roster("bot,rank\nAda,x\nBob,y"))).toEqual([
    ["rank", "player", "rank (roster)"],
    [1, "BOB", "y"],
    [2, "Stranger", null],
    [null, "Ada", "x"],
  ]);
});

test("a file of keys reads back as the roster that it was made from, less the keys", () => {
  const cell = fc.stringMatching(/^[a-zë]([a-z ,;"\t\n]{0,8}[a-z])?$/);
  const heading = fc.constantFrom("Name", "Team", "Bot", "What is it called?", "a;b", "key");
  fc.assert(
    fc.property(heading, fc.array(cell, { minLength: 1, maxLength: 4 }), (other, cells) => {
      const rows = cells.map((text, index) => ({ name: `Bot${index}`, cells: [text] }));
      const keys = [["name", "key"], ...rows.map(({ name }) => [name, `mm_${"0".repeat(32)}`])];
      const saved = toCsv(withRoster(keys, "name", { headings: [other], rows }));
      expect(roster(saved).rows).toMatchObject(rows);
    }),
    { seed: 12, numRuns: 300 },
  );
});
