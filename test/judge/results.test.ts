import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, it } from "vitest";
import { createBot } from "../../src/game/bots/strategies.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { planGradebook } from "../../src/grading/gradebook.ts";
import { parseMarks } from "../../src/grading/marks.ts";
import { collectResults } from "../../src/grading/results.ts";
import { readClassList } from "../../src/grading/roster/class-list.ts";
import { verdictOf } from "../../src/grading/verdict.ts";
import { claimOutFolder, writeResults } from "../../src/judge/out-folder.ts";
import { playHouseBot } from "../../src/judge/players.ts";
import { dealer } from "../../src/runner/runs/seed.ts";
import { folderOf } from "../support/submissions.ts";

const variant = NAMED_GAMES.classic;
const terms = {
  variant,
  seed: "the-seed",
  games: 60,
  timeoutSeconds: 20,
  sandbox: "none",
  marks: parseMarks("4=100,8=20"),
};
const secrets = Array.from({ length: terms.games }, dealer(variant, terms.seed));
const MARKUP = "<script>alert(1)</script>";

function entry(name, strategy, more) {
  const bot = createBot(strategy, variant, "1");
  const games = secrets.map((secret) => playHouseBot(bot, variant, secret));
  return { name, status: "judged", sources: [], notes: [], hash: "f00d", games, ...more };
}

const good = entry("good.py", "knuth");
const twin = { ...good, name: "GOOD.py" };
const fault = { cause: "crash", detail: `said ${MARKUP}` };
const buggy = entry(`=1+1 ${MARKUP}.c`, "random", { replay: (secret) => `again ${secret}` });
buggy.games = buggy.games.map((game) =>
  game.secret.startsWith("6")
    ? {
        ...game,
        moves: [game.moves[0], game.moves[0]],
        fault,
        evidence: MARKUP,
      }
    : game,
);
const broken = {
  ...good,
  name: "broken.rs",
  status: "not_built",
  games: [],
  notes: ["Did not build: no."],
  evidence: MARKUP,
};
const yardstick = entry("entropy (house bot)", "entropy", { isYardstick: true });

const out = folderOf({
  "index.html": "",
  "results.json": '{"seed": "1", "certainty": "real", "entries": [{"report": "report-left.html"}]}',
  "report-left.html": "",
  "report-mine.html": "",
});
const read = (name) => readFileSync(join(out, name), "utf8");
const list = readClassList({
  name: "list",
  bytes: Buffer.from("Student\nStudent 1\nStudent 2\nStudent 3\nStudent 4"),
});
const students = ["broken.rs", undefined, "good.py", "good.py"].map((entry) => ({
  name: "a student",
  match: entry && { entry },
}));
let entries = [];
beforeAll(() => {
  const results = collectResults(terms, [broken, buggy, good, yardstick, twin]);
  const matching = { list, students, questions: [] };
  writeResults(claimOutFolder(out, []), { ...results, matching }, planGradebook(list, terms.marks));
  ({ entries } = JSON.parse(read("results.json")));
});

it("ranks judged entries alone, and gives figures to no others", () => {
  expect(entries.map(({ entry, rank, games }) => [entry, rank, games])).toEqual([
    ["good.py", 1, 60],
    ["GOOD.py", 1, 60],
    [buggy.name, 3, 60],
    ["entropy (house bot)", null, 60],
    ["broken.rs", null, null],
  ]);
  const scores = buggy.games.map(({ fault, moves }) => (fault ? variant.worstScore : moves.length));
  expect(entries[2].mean).toBeCloseTo(scores.reduce((a, b) => a + b) / 60, 3);
});

it("gives each entry a report that names no other, and removes an earlier run's", () => {
  expect(readdirSync(out).sort()).toEqual(
    [
      "index.html",
      "report-mine.html",
      "results.csv",
      "games.csv",
      "gradebook.csv",
      "results.json",
      ...entries.map(({ report }) => report),
    ].sort(),
  );
  expect(entries[0].note).toContain("Alike in play: GOOD.py.");
  for (const { entry, report } of entries) {
    const others = entries.map((other) => other.entry).filter((other) => other !== entry);
    for (const other of [...others, "index.html"]) expect(read(report)).not.toContain(other);
  }
});

it("reports failures with their pattern, the way to replay them, and a contradiction", () => {
  const report = read(entries[2].report);
  expect(report).toMatch(/failed on all \d+ secrets that start with 6/);
  expect(report).toContain(`again ${buggy.games.findLast((game) => game.fault).secret}`);
  expect(report).toMatch(/Guess 2 repeats guess 1.*such a guess in \d+ games/);
});

it("keeps names and output as text in pages and cells", () => {
  for (const page of ["index.html", entries[2].report, entries[4].report]) {
    expect(read(page)).toContain("&lt;script&gt;");
    expect(read(page)).not.toContain("<script");
  }
  expect(parse(read("results.csv"))[4][0]).toBe(`'${buggy.name}`);
});

it("carries the roster's columns, and tells who never played from what did not build", () => {
  expect(read("results.csv")).toMatch(/^\uFEFFentry,/);
  const rows = parse(read("results.csv"), { columns: true, bom: true });
  expect(rows.map((row) => [row.Student, row.status])).toEqual([
    ["Student 3", "judged"],
    ["Student 4", "judged"],
    ["", "judged"],
    ["", "judged"],
    ["", "judged"],
    ["Student 1", "not_built"],
    ["Student 2", "never_played"],
  ]);
});

it("marks each member of a group, and leaves the cell empty for whoever was not judged", () => {
  const { mark, skill } = entries[0];
  expect(mark).toBeCloseTo(100 - 20 * (skill - 4), 1);
  expect(read("gradebook.csv")).toBe(
    `\uFEFFStudent,Mark\r\nStudent 1,\r\nStudent 2,\r\nStudent 3,${mark}\r\nStudent 4,${mark}\r\n`,
  );
  expect(entries[2].note).toMatch(/Its mark could be anywhere from .* games would settle it/);
});

it("lists every game, so that a mean can be worked out again", () => {
  const games = parse(read("games.csv"), { columns: true, bom: true });
  expect(games).toHaveLength(4 * 60);
  const own = games.filter(({ entry }) => entry.includes(MARKUP));
  expect(own.map(({ secret }) => secret)).toEqual(secrets);
  expect(own.reduce((sum, { score }) => sum + Number(score), 0) / 60).toBeCloseTo(
    entries[2].mean,
    3,
  );
  expect(new Set(own.map(({ ending }) => ending))).toEqual(new Set(["won", "crash"]));
});

it("calls only a real lead a win", () => {
  const headline = (...played) => verdictOf(collectResults(terms, played)).headline;
  expect(headline(good, buggy)).toBe("good.py won");
  expect(headline(good, { ...twin, games: good.games.with(0, good.games[1]) })).toMatch(
    /came first$/,
  );
  expect(headline(broken, yardstick)).toBe("No entry was judged");
});

it("replaces no page but its own", () => {
  const site = folderOf({ "index.html": "mine", "results.json": "{}" });
  expect(() => claimOutFolder(site, [])).toThrow("would be replaced");
  expect(() => claimOutFolder(join(site, "index.html"), [])).toThrow("cannot write");
  expect(() => claimOutFolder(out, ["mine"])).toThrow("report-mine.html would be replaced");
  expect(claimOutFolder(out, ["good.py"])).toBe(out);
  appendFileSync(join(out, "results.csv"), "a remark");
  expect(() => claimOutFolder(out, [])).toThrow("results.csv would be replaced");
});
