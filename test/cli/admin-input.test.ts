import { expect, test } from "vitest";
import { parseTime } from "../../src/cli/admin/times.ts";
import { readNames } from "../../src/roster/names-file.ts";

const read = (content) => readNames(Buffer.from(content), "names.txt").names;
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
  ["\n\n", "holds no names"],
  ["PK\x03\x04", "workbook"],
])("the list %j is refused with its cause", (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test.each([
  ["2027-03-01T09:00+01:00", "2027-03-01T08:00:00.000Z"],
  ["2027-03-01 9:00 -0530", "2027-03-01T14:30:00.000Z"],
  ["2027-03-01 09:00:30 utc", "2027-03-01T09:00:30.000Z"],
  ["2027-03-01 09:00 Europe/Madrid", "2027-03-01T08:00:00.000Z"],
  ["2027-07-01 09:00 America/New_York", "2027-07-01T13:00:00.000Z"],
  ["2027-01-01 09:00 Europe/London", "2027-01-01T09:00:00.000Z"],
  ["+90m", "1970-01-01T01:30:00.000Z"],
])("%s is %s", (text, utc) => {
  expect(parseTime(text, 0)).toBe(utc);
});

test.each([
  ["2027-03-01 09:00", "a zone"],
  ["01/03/2027 09:00 UTC", "a date"],
  ["2027-02-30 09:00 UTC", "no such date"],
  ["2027-03-01 09:00 BST", "Europe/Madrid"],
  ["2027-03-28 02:30 Europe/Madrid", "clocks change"],
  ["2027-10-31 02:30 Europe/Madrid", "clocks change"],
])("%s is refused, not guessed at", (text, cause) => {
  expect(() => parseTime(text)).toThrow(cause);
});
