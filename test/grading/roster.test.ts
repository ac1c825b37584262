import fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv } from "../../src/api/csv.ts";
import { readClassList } from "../../src/grading/roster/class-list.ts";
import { readBots, readNames } from "../../src/grading/roster/names.ts";
import { withRoster } from "../../src/grading/roster/roster.ts";

const list = (content, heading) =>
  readClassList({ name: "list", bytes: Buffer.from(content) }, heading);
const roster = (content, column) => readNames(list(content, column), column);
const bots = (content) => readBots(list(content)).rows.map(({ name }) => name);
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
  ["Ada,Bob\n", "no column of bots' names"],
  ["Student,Bot\nStudent, One,Ada\n", "line 2: it has more cells"],
  ["\n\n", "holds no names"],
  ["PK\x03\x04", "workbook"],
])("the list %j is refused with its cause", (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test.each([
  "Name,Email\nAda,s1@school.example\nBob,s2@school.example",
  "Name\nAda\nBob",
  "Real name,Username\nStudent 1,ada\nStudent 2,bob",
  "Timestamp,Name,What is your bot called?\n9:00,Ada,x\n9:01,Bob,y",
  "Student One\nBob",
  "Zoë\nBob",
  "One,Ada\nTwo,Bob",
])("%j names no bot, so nothing in it is published", (content) => {
  expect(bots(content)).toEqual(["", ""]);
});

test.each(["Email,Player,Nickname", "Email,Team,Name of your bot", "Email,Bot,Bot"])(
  "%s is refused until a column is chosen",
  (head) => {
    const content = `${head}\n9:00,Student1,Ada\n9:01,Student2,Bob\n`;
    expect(() => bots(content)).toThrow(/--column 2 for ".+" or --column 3 for/);
    expect(read(content, "3")).toEqual(["Ada", "Bob"]);
  },
);

test.each(["Name,Bot name,Bot language", "Name,Team,Team members", "Player,Bot,Team"])(
  "%s can only mean its second column",
  (head) => {
    expect(bots(`${head}\nStudent1,Ada,x\nStudent2,,y\n`)).toEqual(["Ada", ""]);
  },
);

test("a column is chosen by its number, whatever the headings and the cells say", () => {
  const content = "No,Alumno,Su creación\n3,Student1,Ada\n4,Student2,Bob\n";
  expect(read(content, "3")).toEqual(["Ada", "Bob"]);
  expect(() => read(content, "4")).toThrow("no names in column 4");
});

test("a column is chosen by its heading, in any case, even one that we would not know", () => {
  const content = "Class 3B, spring\n\nElev;Su  creación\nStudent1;Ada\n";
  expect(() => read(content)).toThrow("--column");
  expect(read(content, "su creación")).toEqual(["Ada"]);
  expect(() => read("Name,Age\nAda,9", "Bot")).toThrow(
    'no column headed "Bot"; its headings are "Name"',
  );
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

test("a short list in Windows-1251 is read as Cyrillic", () => {
  const saved = [..."Name,Email\nУченик Первый,s1@school.example"].map((letter) =>
    letter < "А" ? letter.charCodeAt(0) : letter.charCodeAt(0) - "А".charCodeAt(0) + 0xc0,
  );
  expect(list(saved).rows[0].cells[0]).toBe("Ученик Первый");
});

test.each([
  [
    `Class 3B,spring\nID,Student,,Group,key\n7,Student 1,,,mm_${"0".repeat(32)}`,
    { ID: "7", Student: "Student 1", Group: "" },
  ],
  ["Class list\nStudent\nStudent 1", { Student: "Student 1" }],
  ["Student 1", { name: "Student 1" }],
  [
    "Oppilas,Osoite\nStudent 1,s1@school.example",
    { Oppilas: "Student 1", Osoite: "s1@school.example" },
  ],
  ["Oppilas,Numero\nStudent 1,4711", { Oppilas: "Student 1", Numero: "4711" }],
])("%j is a table of one row", (content, row) => {
  const { headings, rows } = list(content);
  expect([headings, ...rows.map(({ cells }) => cells)]).toEqual([
    Object.keys(row),
    Object.values(row),
  ]);
});

test.each([
  "Student One,s1@school.example\nStudent Two,s2@school.example",
  "One,4711\nTwo,4712",
  "One,Ada\nTwo,Bob",
  "One,Student\nTwo,Student",
  "One,,\nTwo,4712,s2@school.example",
  "Ada\nBot",
])("%j has no headings, and keeps its first student", (content) => {
  expect(list(content).rows.map(({ line }) => line)).toEqual([1, 2]);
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
