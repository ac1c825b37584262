import { expect, test } from "vitest";
import { csvDifferences, differences, replyDifferences } from "./compare.ts";

const pinned = { rank: 1, low: null, moves: [{ guess: "0123" }], histogram: { 4: 2 } };

test("added fields pass, at any depth", () => {
  const grown = { ...pinned, skill: 2, moves: [{ guess: "0123", luck: 0 }] };
  expect(differences(pinned, grown)).toEqual([]);
});

test.each([
  { rank: 1.001 },
  { rank: "1" },
  { rank: undefined },
  { low: undefined },
  { low: 0 },
  { moves: null },
  { moves: [] },
  { moves: [{ guess: 123 }] },
  { moves: { 0: { guess: "0123" } } },
  { moves: [{ guess: "0123" }, { guess: "4567" }] },
  { histogram: { 4: 2, 5: 1 } },
])("the change %o fails", (change) => {
  expect(differences(pinned, { ...pinned, ...change })).toHaveLength(1);
});

test("a drawn value must have its form, and stay the same", () => {
  const ids = ["<id1>", "<id1>"];
  expect(differences(ids, ["AHVEDJ34", "AHVEDJ34"])).toEqual([]);
  expect(differences(ids, ["AHVEDJ34", "AHVEDJ35"])).toHaveLength(1);
  expect(differences(ids, ["short", "short"])).toHaveLength(2);
});

test.each([
  ["secret,score,luck\r\n0123,4,0.5\r\n", true],
  ["secret,luck,score\r\n0123,0.5,4\r\n", false],
  ["secret\r\n0123\r\n", false],
  ["secret,score\r\n123,4\r\n", false],
  ["secret,score\r\n", false],
  ["secret,score\n0123,4\n", false],
])("the CSV %j passes: %s", (csv, passes) => {
  expect(csvDifferences("secret,score\r\n0123,4\r\n", csv).length === 0).toBe(passes);
});

test.each([
  [{ message: "other words" }, true],
  [{ headers: new Headers({ allow: "GET, DELETE", "cache-control": "no-store" }) }, true],
  [{ headers: new Headers({ allow: "POST", "cache-control": "no-store" }) }, false],
  [{ headers: new Headers({ allow: "GET" }) }, false],
  [{ status: 400 }, false],
  [{ code: "forbidden" }, false],
  [{ message: undefined }, false],
])("an error with %o passes: %s", (change, passes) => {
  const headers = { allow: "GET", "cache-control": "no-store" };
  const error = { status: 405, code: "method_not_allowed", headers };
  const reply = { ...error, headers: new Headers(headers), message: "words", ...change };
  expect(replyDifferences(error, reply).length === 0).toBe(passes);
});
