import { expect, test } from "vitest";
import { describeDoubt, markOf, parseMarks } from "../../src/grading/marks.ts";

const SCALE = parseMarks("4.5=100,6=60");
const at = (skill, margin = 0, games = 100) =>
  markOf(SCALE, { skill, skillLow: skill - margin, skillHigh: skill + margin, games });

test.each([" 6 = 60, 4.5 = 100 ,", "4,5=100; 6=60", "4.5=100% 6=60%"])("%j is a scale", (text) => {
  expect(parseMarks(text)).toEqual(SCALE);
});

test.each([
  ["", "two or more skills"],
  ["4.5=100", "two or more skills"],
  ["4,5=100,6=60", "use a point for decimals"],
  ["4.5=A,6=B", '"4.5=A" is not SKILL=MARK'],
  ["5=100,5.0=60", "two marks"],
  ["100=4.5,60=6", "the number of guesses comes first"],
])("%j is refused with its cause", (text, cause) => {
  expect(() => parseMarks(text)).toThrow(cause);
});

test("marks are linear between the skills, and level beyond them", () => {
  expect([4, 4.5, 5, 5.25, 6, 11].map((skill) => at(skill).mark)).toEqual([
    100, 100, 86.67, 80, 60, 60,
  ]);
});

test("an interval matters only where it moves the mark, and the games that it asks for settle it", () => {
  expect(describeDoubt(at(5.25, 0.05))).toBeUndefined();
  expect(describeDoubt(at(8, 1))).toBeUndefined();
  expect(describeDoubt(at(5.25, 0.18))).toMatch(/from 75.2 to 84.8; about 400 games/);
  expect(at(5.25, 0.09, 400).gamesToSettle).toBeUndefined();
  expect(markOf(SCALE, { skill: 5, skillLow: null, skillHigh: null, games: 1 })).toMatchObject({
    low: 60,
    high: 100,
  });
});
