import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { mastermind, run } from "../support/command.ts";
import { notebookOf, SERVICES, studentOf, zipOf } from "../support/downloads.ts";
import { MASTERMIND_BIN } from "../support/local-server.ts";
import { contentsOf, fileOf, folderOf } from "../support/submissions.ts";

const CLASS = resolve("examples/class");

async function judged(flags, paths, env) {
  const cwd = folderOf({});
  const ended = await mastermind(`judge ${flags}`, { args: paths, cwd, env });
  const read = (name) => readFileSync(join(cwd, "mastermind-results", name), "utf8");
  const results = ended.status === 0 ? JSON.parse(read("results.json")) : undefined;
  const byName = Object.fromEntries(results?.entries.map((row) => [row.entry, row]) ?? []);
  return { ...ended, cwd, read, results, byName };
}

it("judges the example class, and leaves it as it was", async () => {
  const before = (await contentsOf(CLASS)).hash;
  const { stdout, read, results, byName } = await judged(
    "--games 60 --seed 1 --with entropy --roster",
    [join(CLASS, "roster.csv"), CLASS],
  );
  expect((await contentsOf(CLASS)).hash).toBe(before);
  expect(results.verdict).toMatch(/^lookahead won\. The lead is real\./);
  expect(stdout).toContain("lookahead won");
  for (const name of [
    "lookahead",
    "steady.py",
    "borrowed (1).py",
    "two_routes.py",
    "one_function.js",
    "entropy (house bot)",
  ]) {
    expect(byName[name]).toMatchObject({ status: "judged", games: 60, wins: 60 });
  }
  expect(byName["from_100000.js"].note).toMatch(/all \d+ secrets that start with 0/);
  expect(byName["unfinished.py"]).toMatchObject({
    status: "not_built",
    note: expect.stringContaining("SyntaxError"),
  });
  expect(results.alike).toEqual([{ kind: "source", entries: ["borrowed (1).py", "steady.py"] }]);
  expect(parse(read("results.csv"), { columns: true, bom: true }).at(-1)).toMatchObject({
    Student: "Student 8",
    status: "never_played",
  });
});

/** The lowest code that fits, on `classic`: a millisecond a game. */
const LOWEST = `#include <stdio.h>
int score(int a, int b) { int right = 0, shared = 0, held[6] = {0};
  for (int x = a, i = 0; i < 4; i++, x /= 6) held[x % 6]++;
  for (int i = 0; i < 4; i++, a /= 6, b /= 6) right += a % 6 == b % 6, shared += held[b % 6]-- > 0;
  return right * 9 + shared; }
int main() { char out[1296] = {0}; int right = 0, wrong;
  for (int guess = 0; right < 4; guess++) { if (out[guess]) continue;
    printf("%d%d%d%d\\n", guess / 216 + 1, guess / 36 % 6 + 1, guess / 6 % 6 + 1, guess % 6 + 1);
    if (scanf("%d %d", &right, &wrong) != 2) return 1;
    for (int code = 0; code < 1296; code++) out[code] |= score(code, guess) != right * 10 + wrong; } }`;

it("gives entries that are too close to call one play-off on fresh secrets", async () => {
  const { results } = await judged("--variant classic", [
    folderOf({ "v1.c": LOWEST, "v2.c": LOWEST }),
  ]);
  expect(results).toMatchObject({
    seed: expect.stringMatching(/[0-9a-f]{32}$/),
    certainty: "close",
    entries: [
      { games: 100, wins: 100 },
      { games: 100, wins: 100 },
    ],
    playOff: [
      { games: 400, wins: 400 },
      { games: 400, wins: 400 },
    ],
  });
});

it.each([
  ["moodle", "Grade"],
  ["canvas", "Mastermind (77)"],
  ["gradescope", "Mark"],
  ["github", "Mark"],
])(
  "goes from %s's zip to its gradebook, with each mark on its own row",
  async (service, column) => {
    const givesUp = LOWEST.replace("right < 4;", "right < 4 && guess < 500;");
    const { zip, list } = SERVICES[service]([
      studentOf(0, { last: "Twin", files: { "bot.c": givesUp } }),
      studentOf(1),
      studentOf(2, { last: "Twin", files: { "work.zip": zipOf({ "src/bot.c": LOWEST }) } }),
      studentOf(3, { files: { "bot.c": "int main( {" } }),
    ]);
    const { read, results, stderr } = await judged(
      "--variant classic --games 20 --seed 1 --marks 4=100,12=20 --roster",
      [fileOf("list.csv", list), fileOf("download.zip", zip)],
    );
    const [better, worse] = results.entries.map(({ mark }) => mark);
    expect(results.entries.map(({ wins }) => wins === 20)).toEqual([true, false, false]);
    const marks = parse(read("gradebook.csv"), { columns: true, bom: true }).map(
      (row) => row[column],
    );
    expect(marks.slice(-4)).toEqual([`${worse}`, "", `${better}`, ""]);
    expect(stderr).toMatch(/Students with no entry:\n {2}\D*1.*Judging 3 entries/s);
  },
);

const CHOOSE = `from itertools import permutations, product
def score(a, b):
    right = sum(x == y for x, y in zip(a, b))
    return right, sum(min(a.count(d), b.count(d)) for d in set(a)) - right
CODES = ["".join(code) for code in product("1234", repeat=3)]
def choose(history):
    return [code for code in CODES if all(score(code, g) == (r, w) for g, r, w in history)][0]
`;

it("scores function bots exactly where it can, in files, folders and notebooks", async () => {
  const folder = folderOf({
    "lowest.py": CHOOSE,
    "lowest.ipynb": notebookOf("!pip install nothing", CHOOSE),
    "parts/src/bot.py": "import lowest\ndef choose(history): return lowest.choose(history)",
    "parts/src/lowest.py": CHOOSE.replace("def choose", "def pick").concat(
      "globals()['cho' + 'ose'] = pick",
    ),
    "parts/README.md": "",
    "dice.py": `import random\n${CHOOSE.replace(/return (\[code.*)\[0\]/, "return random.choice($1)")}`,
    "module.js": 'export function choose(history) { return history.length ? undefined : "111"; }',
  });
  const { byName, read } = await judged("--variant 3x4", [folder]);
  const mean = Number((250 / 64).toFixed(4));
  for (const name of ["lowest.py", "lowest.ipynb", "parts"]) {
    expect(byName[name]).toMatchObject({
      exact: true,
      games: 64,
      mean,
      skillLow: mean,
      skillHigh: mean,
    });
  }
  expect(byName["dice.py"]).toMatchObject({
    exact: false,
    games: 100,
    note: expect.stringContaining("random numbers"),
  });
  expect(read(byName["module.js"].report)).toMatch(/fails on 63 secrets.*choose\(\[\[/s);

  const sampled = await judged("--variant 3x4 --games 5", [join(folder, "lowest.py")]);
  expect(sampled.results.entries).toMatchObject([{ exact: false, games: 5 }]);
});

it("names the rules that most of a class was written for, before its games", async () => {
  const distinct = CHOOSE.replace('product("1234", repeat=3)', 'permutations("1234", 3)');
  const { byName, stderr } = await judged("--variant 3x4", [
    folderOf({ "a.py": distinct, "b.py": distinct, "c.py": CHOOSE }),
  ]);
  expect(stderr).toMatch(/most of these entries fit other rules.*--variant 3x4-distinct/);
  expect(byName["a.py"]).toMatchObject({ wins: 24, note: expect.stringContaining("3x4-distinct") });
  expect(byName["c.py"].note).not.toContain("other rules");
});

it("has a sandbox as the root of a container that maps one user", async () => {
  const cwd = folderOf({ "class/bot.c": LOWEST });
  const command = [
    process.execPath,
    MASTERMIND_BIN,
    "judge",
    "class",
    "--variant=classic",
    "--games=1",
  ];
  const { stdout, stderr } = await run("unshare", ["--map-root-user", ...command], { cwd });
  expect(stdout, stderr).toContain("1/1");
});

it("names a missing toolchain, and runs nothing unsandboxed unless it is told to", async () => {
  const bin = folderOf({ bwrap: "#!/bin/sh\necho not allowed >&2; exit 1" });
  const env = { PATH: bin, MASTERMIND_ADMIN_TOKEN: "the-token" };
  const folder = folderOf({ "a.go": "", "b.js": "console.log(Object.values(process.env).join())" });
  expect((await judged("--games 1", [folder], env)).stderr).toMatch(
    /cannot run here|is not installed/,
  );
  chmodSync(join(bin, "bwrap"), 0o755);
  const refused = await judged("--games 1", [folder], env);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(/not allowed.*delete your files.*--no-sandbox/s);
  expect(existsSync(join(refused.cwd, "mastermind-results"))).toBe(false);

  const { byName, read } = await judged("--games 1 --no-sandbox", [folder], env);
  expect(byName["a.go"].note).toContain("go is not installed");
  expect(read(byName["b.js"].report)).toContain("student");
  expect(read(byName["b.js"].report)).not.toContain("the-token");
});
