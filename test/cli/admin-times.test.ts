import { expect, test } from "vitest";
import { parseTime } from "../../src/cli/admin/times.ts";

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
