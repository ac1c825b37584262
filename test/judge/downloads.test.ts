import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { describeMatching, readClass } from "../../src/judge/class.ts";
import { readContents } from "../../src/judge/intake/contents.ts";
import { gradescopeEntry, notebookOf, SERVICES, studentOf, zipOf } from "../support/downloads.ts";
import { fileOf, folderOf } from "../support/submissions.ts";

const read = (zip, list) =>
  readClass([fileOf("download.zip", zip)], list && fileOf("list.csv", list));
const contentsOf = async (submission) => readContents(await submission.open());
const textsOf = async (submission) =>
  Object.fromEntries((await contentsOf(submission)).sources.map(({ path, text }) => [path, text]));

/** The code that each row of the list was given. */
function codeByRow({ submissions, matching }) {
  return Promise.all(
    matching.students.map(async ({ match }) => {
      const submission = submissions.find(({ name }) => name === match?.entry);
      return (
        submission &&
        Object.values(await textsOf(submission))
          .join()
          .trim()
      );
    }),
  );
}

const CLASS = [
  studentOf(0, { last: "Twin", username: "bot", files: { "bot.py": "row0" } }),
  studentOf(1, { last: "Twin", username: "bot-l", files: { "bot.py": "row1", "notes.pdf": "" } }),
  studentOf(2, {
    last: "Zoë",
    files: { "work.zip": zipOf({ "work/bot.py": "row2", "__MACOSX/._bot.py": "" }) },
  }),
  studentOf(3, { last: "Max", username: "max" }),
  studentOf(4, { first: "Ученик", files: { "min_max.ipynb": notebookOf("row4") } }),
];

describe.each(Object.entries(SERVICES))("a download from %s", (_, make) => {
  it("gives each row of the service's own list its own work", async () => {
    const { zip, list } = make(CLASS);
    const found = await read(zip, list.normalize("NFD"));
    expect(await codeByRow(found)).toEqual(["row0", "row1", "row2", undefined, "row4"]);
    expect(found.matching.questions).toEqual([]);
  });

  it("gives nothing to the list of another course, though its numbers are the same", async () => {
    const others = CLASS.map((_, index) =>
      studentOf(index, { first: "Other", last: `X${index}`, username: `x${index}` }),
    );
    const { matching } = await read(make(CLASS).zip, make(others).list);
    expect(matching.students.filter(({ match }) => match)).toEqual([]);
    expect(describeMatching(matching)).toContain("the list for this assignment?");
  });

  it("gives a plain list of names no namesake's work", async () => {
    const list = "Name,Student number\nStudent Twin,4799\nStudent Max,4702\n";
    expect(await codeByRow(await read(make(CLASS).zip, list))).toEqual([undefined, undefined]);
  });
});

it("takes Moodle's older, flat and blind forms, with a list in another language", async () => {
  const zip = zipOf({
    "Teilnehmer_in_11_assignsubmission_file_/bot.py": "row0",
    "Teilnehmer_in_11_assignsubmission_onlinetext_/onlinetext.html": "",
    "Teilnehmer_in_12_assignsubmission_file_my_bot.py": "import my_score",
    "Teilnehmer_in_12_assignsubmission_file_my_score.py": "row1",
  });
  const list = `ID;Status;Datum;Bewertung;Bestwertung\nTeilnehmer/in11;ja;-;;100,00\nTeilnehmer/in12;ja;-;;100,00\n`;
  const found = await read(zip, list);
  expect(await codeByRow(found)).toEqual(["row0", "import my_score,row1"]);
  expect(Object.keys(await textsOf(found.submissions[1]))).toEqual(["my_bot.py", "my_score.py"]);
});

it("gives Canvas's files their own names back, and keeps the later of two", async () => {
  const [submission] = (
    await read(
      zipOf({
        "onestudent_LATE_4711_1002_Main-1.java": 'later "words-5.txt"',
        "onestudent_4711_999_Main.java": "earlier",
        "onestudent_4711_1000_Score-2.java": "",
        "onestudent_4711_1001_words-5.txt": "",
      }),
    )
  ).submissions;
  const { files, notes } = await contentsOf(submission);
  expect([...files.keys()].sort()).toEqual(["Main.java", "Score.java", "words-5.txt"]);
  expect(String(files.get("Main.java"))).toMatch(/^later/);
  expect([...notes, ...submission.notes].join()).toMatch(/later counts.*late/);
});

it("takes no dates in files' names for Canvas's IDs", async () => {
  const { submissions } = await read(zipOf({ "one_2026_01_15.py": "", "two_2026_02_16.py": "" }));
  expect(submissions.map(({ name }) => name)).toEqual(["one_2026_01_15.py", "two_2026_02_16.py"]);
});

it("gives a group's entry to each member, and counts the later of two, with no list", async () => {
  const [one, two, three] = [1, 2, 3].map((index) => studentOf(index));
  const found = await read(
    zipOf({
      "export/submission_metadata.yml":
        gradescopeEntry(7, [one, two]) +
        gradescopeEntry(8, [three], 12) +
        gradescopeEntry(9, [three], 11),
      "export/submission_7/bot.py": "pair",
      "export/submission_8/bot.py": "later",
      "export/submission_9/bot.py": "earlier",
    }),
  );
  expect(await codeByRow(found)).toEqual(["pair", "pair", "later"]);
  expect(found.skipped).toEqual(["Student 3 (9) (replaced by Student 3 (8))"]);
  expect(found.submissions[1].notes.join()).toContain("the later one counts");
});

it("finds a download alone in a folder, and takes two downloads as one class", async () => {
  const [first, second] = [CLASS.slice(0, 2), CLASS.slice(2)].map(
    (part) => SERVICES.moodle(part).zip,
  );
  const folder = folderOf({ "a/first.zip": first, "a/list.csv": "", "second.zip": second });
  expect((await readClass([join(folder, "a")])).submissions).toHaveLength(2);
  const paths = ["a/first.zip", "second.zip"].map((path) => join(folder, path));
  expect((await readClass(paths)).submissions).toHaveLength(4);
});

describe("an archive that cannot be trusted", () => {
  const nested = (depth) => (depth ? { "in.zip": zipOf(nested(depth - 1)) } : { "bot.py": "" });
  const link = ["/etc/hostname", { os: 3, attrs: 0o120777 << 16 }];
  const manyFiles = Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.txt`, ""]));

  /** A zip whose one file states a size that is not its own. */
  function claiming(size) {
    const zip = Buffer.from(zipOf({ "bot.py": "x".repeat(5000) }));
    zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
    return zip;
  }

  it("leaves out links and paths that climb, and says so", async () => {
    const { submissions, skipped } = await read(
      zipOf({
        "../up.py": "",
        "/root.py": "",
        "link.py": link,
        "one/../two/bot.py": "planted",
        "one\\..\\..\\up.py": "",
        "one/bot.py": "own",
        "one/bot.dialect": link,
        "two/bot.py": "own",
      }),
    );
    expect(skipped.join()).toMatch(/up\.py \(its path.*root\.py \(its path.*link\.py \(a link/);
    const [one, two] = await Promise.all(submissions.map(contentsOf));
    expect([...one.files, ...two.files].map(String)).toEqual(["bot.py,own", "bot.py,own"]);
    expect(one.notes).toHaveLength(3);
  });

  it.each([
    ["too large", claiming(51 * 2 ** 20), "over 50 MB"],
    ["larger than it says", claiming(10), "too many bytes"],
    ["of too many files", zipOf(manyFiles), "5,000 files"],
    ["nested too deep", zipOf(nested(3)), "inside 3 other zips"],
    ["that is damaged", "no zip", "damaged"],
  ])("refuses an entry %s, and reads the rest", async (_, bad, reason) => {
    const { submissions } = await read(zipOf({ "bad.zip": bad, "good.zip": zipOf(nested(2)) }));
    await expect(contentsOf(submissions[0])).rejects.toThrow(reason);
    expect(await textsOf(submissions[1])).toEqual({ "bot.py": "" });
  });
});
