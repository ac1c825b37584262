import fc from "fast-check";
import { expect, test } from "vitest";
import { addStudent, linksCsv, listOf, takeList } from "../../src/admin/class.ts";
import { issueKeys } from "../../src/admin/keys.ts";
import { drawKey, drawSlipCode } from "../../src/game/rules/identifiers.ts";
import { secureRandom } from "../../src/game/secure-random.ts";
import { studentsOf } from "../../src/grading/roster/students.ts";

/** A desk that agrees to everything, at a server that has the names that `exists` says it has. */
function newDesk(exists = () => false) {
  const [sent, questions] = [[], []];
  const call = async (route, { body: { names } }) => {
    sent.push(...names);
    const states = names.map((name) => ({ name, was: exists(name) ? "claimed" : "new" }));
    const issue = (state) => ({
      ...state,
      key: drawKey(secureRandom),
      code: drawSlipCode(secureRandom),
    });
    return route.endsWith("preview") ? { names: states } : { keys: states.map(issue) };
  };
  const confirm = async (question) => void questions.push(question);
  return { api: { call }, canAsk: true, confirm, say: () => undefined, sent, questions };
}

const take = (text, before, desk = newDesk()) => takeList(desk, { file: "list", text }, before);
const namesIn = (saved) => studentsOf(listOf(saved)).map(({ name }) => name);

test("an invented name is never one that the server has, however large the class", async () => {
  const exists = (name) => /^[A-M]/.test(name);
  const desk = newDesk(exists);
  const names = (await issueKeys(desk, Array(1000).fill(""))).map(({ name }) => name);
  expect([new Set(names).size, names.filter(exists), desk.questions]).toEqual([1000, [], []]);
});

test("pasted first names are people, and stay in the browser", async () => {
  const desk = newDesk();
  const saved = await take("One\nTwo", undefined, desk);
  expect(desk.sent.join()).not.toMatch(/One|Two/);
  expect(namesIn(await addStudent(desk, saved, "Three, Student"))).toEqual([
    "One",
    "Two",
    "Three, Student",
  ]);
});

test.each([
  "First name,Surname,Email\nStudent,One,s1@school.example",
  "identifier,github_username,github_id,name\ns1,ada,11,Student One",
  "Kennung,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Student One,-,,100",
  "Student,ID,SIS Login ID\nPoints Possible,,\nStudent One,4711,s1",
  "Student One,s1@school.example",
])("%j names its student, and takes a latecomer", async (text) => {
  const saved = await addStudent(newDesk(), await take(text), "Student Two");
  expect(namesIn(saved)).toEqual(["Student One", "Student Two"]);
  expect(listOf(saved).service).toBe(listOf({ file: "list", text }).service);
});

test("on a newer list each student keeps their own bot, even beside a namesake", async () => {
  const rows = [0, 1, 2, 3, 4, 5].map((n) => `Student ${n % 3},s${n}@school.example`);
  const before = await take(["Name,Email", ...rows.slice(0, 5)].join("\n"));
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: 1 }), async (newer) => {
      const { bots } = await take(["Name,Email", ...newer].join("\n"), before);
      expect(bots.map((bot) => before.bots.indexOf(bot))).toEqual(
        newer.map((row) => rows.slice(0, 5).indexOf(row)),
      );
    }),
    { seed: 23, numRuns: 40 },
  );
});

test("namesakes who cannot be told apart get no old bot, and the teacher is asked", async () => {
  const desk = newDesk();
  const before = await take("Student 1\nStudent 1");
  const { bots } = await take("Student 1\nStudent 1", before, desk);
  expect(bots.filter((bot) => before.bots.includes(bot))).toEqual([]);
  expect(desk.questions).toEqual([expect.stringContaining("Replace the class?")]);
});

test("the file of links brings the class back, with no new key", async () => {
  const saved = await take("Student One\nStudent Two");
  const desk = newDesk();
  const again = await take(linksCsv(saved, "http://192.0.2.1"), undefined, desk);
  expect([again.bots, namesIn(again), desk.sent]).toEqual([saved.bots, namesIn(saved), []]);
});
