import { expect, it } from "vitest";
import { matchRows } from "../../src/grading/roster-match.ts";

const rows = [
  ["Student", "One", "s.one@example.org", "4711", "7b"],
  ["Student", "Twö", "s.two@example.org", "4712", "7b"],
  ["Student", "10", "s10@example.org", "47110", "7c"],
  ["Student", "100", "s100@example.org", "4714", "7b"],
].map((cells) => ({ cells }));

it.each([
  ["Student One", 0],
  ["onestudent_late_99_bot.py", 0],
  ["Student Two_123_assignsubmission_file_", 1],
  ["s.two.cpp", 1],
  ["4711.py", 0],
  ["bot-47110.py", 2],
  ["student10.py", 2],
  ["student100.py", 3],
  ["student.py", undefined],
  ["someone.py", undefined],
  ["bot 7c.py", undefined],
  ["4711 and 4712.py", undefined],
])("%s belongs to row %s", (entry, row) => {
  expect(matchRows([entry], { rows })).toEqual([row]);
});
