// Whose each submission is, settled and shown before any game.
import { type Matching, matchClass } from "../grading/matching/match.ts";
import { type ClassList, readClassList } from "../grading/roster/class-list.ts";
import { spreadsheet } from "../grading/roster/roster.ts";
import { readInput } from "../terminal/input.ts";
import { formatTable, printable } from "../terminal/output.ts";
import { type Found, findSubmissions } from "./intake/find.ts";
import type { Submission } from "./intake/submission.ts";

export interface Class extends Found {
  readonly matching?: Matching;
}

/** A submission that a later one has replaced is passed over. */
export async function readClass(paths: readonly string[], roster?: string): Promise<Class> {
  const given = roster === undefined ? undefined : readClassList(readInput(roster));
  const found = await findSubmissions(paths);
  const list = given ?? listOfSenders(found.submissions);
  if (!list) return found;

  const matching = matchClass(found.submissions, list);
  const { students, questions } = matching;
  const counting = new Set([
    ...students.map(({ match }) => match?.entry),
    ...questions.map(({ entry }) => entry),
  ]);
  const replaced = new Map(
    students.flatMap(({ match, earlier }) => earlier.map((name) => [name, match?.entry])),
  );
  const later = new Set(students.map(({ match, earlier }) => earlier.length > 0 && match?.entry));
  const submissions = found.submissions
    .filter(({ name }) => counting.has(name))
    .map((submission) => {
      const { name, notes = [] } = submission;
      const note = "It was handed in after an earlier submission, and the later one counts.";
      return later.has(name) ? { ...submission, notes: [...notes, note] } : submission;
    });
  const passedOver = [...replaced]
    .filter(([name]) => !counting.has(name))
    .map(([name, by]) => `${name} (replaced by ${by})`);
  return { submissions, skipped: [...found.skipped, ...passedOver], matching };
}

/** Gradescope's download names its students, so it needs no other list. */
function listOfSenders(submissions: readonly Submission[]): ClassList | undefined {
  const senders = submissions.flatMap(({ service, senders }) =>
    service === "gradescope" ? senders : [],
  );
  const rows = new Map(
    senders.map(({ name, number = "", address = "" }) => [
      address || name + number,
      [name, number, address],
    ]),
  );
  if (rows.size === 0) return undefined;
  const text = spreadsheet([["Name", "SID", "Email"], ...rows.values()]);
  return readClassList({ name: "the download", bytes: Buffer.from(text) });
}

export function describeMatching({ students, questions, list }: Matching): string {
  const matched = students.flatMap(({ name, match, earlier }) => {
    const later = earlier.length > 0 ? `; later than ${earlier.join(", ")}` : "";
    return match ? [[name, match.entry, match.by + later].map(printable)] : [];
  });
  const absent = students.filter(({ match }) => !match).map(({ name }) => name);
  const lines = (heading: string, items: readonly string[]): string | false =>
    items.length > 0 && [heading, ...items.map((item) => `  ${printable(item)}`)].join("\n");
  return [
    matched.length > 0 && formatTable([["student", "entry", "matched by"], ...matched], [0, 1, 2]),
    lines("Students with no entry:", absent),
    lines(
      "Entries that are judged, but whose student is not known:",
      questions.map(({ entry, question }) => `${entry}: ${question}`),
    ),
    matched.length < questions.length &&
      printable(`Most entries fit nobody. Is ${list.sheet.file} the list for this assignment?`),
    questions.length > 0 &&
      "To say whose an entry is, add a column headed \"entry\" to the list, with the entry's name in that student's row.",
  ]
    .filter(Boolean)
    .join("\n\n");
}
