// Whose each submission is. A wrong match is worse than none, so any doubt becomes a question.
import type { ClassList } from "../roster/class-list.ts";
import { compareDates, compareVersions } from "../versions.ts";
import { matchByFileName, wordsOfMost } from "./by-file-name.ts";
import { findAssignment, ownersOf } from "./by-repository.ts";
import { doIdsHold, matchByDetails, matchByServiceId } from "./by-sender.ts";
import { type Claim, type HandedIn, oneOf, type Sender } from "./claim.ts";
import { Directory } from "./directory.ts";

export interface Student {
  /** Such as "Student 1 (line 2)". */
  readonly name: string;
  /** The submission that counts, and what matched it. */
  readonly match?: { readonly entry: string; readonly by: string };
  /** The submissions that it replaces. */
  readonly earlier: readonly string[];
}

export interface Matching {
  readonly list: ClassList;
  /** One for each of the list's rows. */
  readonly students: readonly Student[];
  readonly questions: readonly { readonly entry: string; readonly question: string }[];
}

interface Bid {
  readonly work: HandedIn;
  readonly by: string;
  readonly sender?: Sender;
}

const BY_THE_LIST = "the list's own column";

export function matchClass(submissions: readonly HandedIn[], list: ClassList): Matching {
  const directory = new Directory(list);
  const claimsOf = matcherFor(directory, submissions);
  const bids: Bid[][] = list.rows.map(() => []);
  const questions: Matching["questions"][number][] = [];
  for (const work of submissions) {
    for (const claim of claimsOf(work)) {
      if (claim.rows) for (const row of claim.rows) bids[row]?.push({ ...claim, work });
      else questions.push({ entry: work.name, question: claim.question });
    }
  }

  const students = bids.map((all, row): Student => {
    const name = directory.describe(row);
    const listed = all.filter(({ by }) => by === BY_THE_LIST);
    const own = (listed.length > 0 ? listed : all).toSorted((a, b) => compareLater(b, a));
    const [last, ...earlier] = own;
    const doubt = findDoubt(own, name);
    for (const bid of doubt ? all : all.filter((bid) => !own.includes(bid))) {
      const question = doubt ?? `the list gives ${name} another entry`;
      questions.push({ entry: bid.work.name, question });
    }
    if (!last || doubt) return { name, earlier: [] };
    const match = { entry: last.work.name, by: last.by };
    return { name, match, earlier: earlier.map(({ work }) => work.name) };
  });
  return { list, students, questions };
}

function matcherFor(
  directory: Directory,
  submissions: readonly HandedIn[],
): (work: HandedIn) => Claim[] {
  const loose = submissions.filter(({ service }) => !service);
  const shared = wordsOfMost(loose.map(({ stem }) => stem));
  const folders = loose.filter(({ isFolder }) => isFolder).map(({ stem }) => stem);
  const assignment = findAssignment(directory, folders);
  const idsHold = doIdsHold(directory, submissions);

  const bySender = ({ service, senders }: HandedIn, sender: Sender): Claim => {
    // A service names a group's work after the group, and its number is then no student's.
    const group = directory.findGroup(sender.name);
    if (group.length > 0) return { rows: group, by: "group" };
    const claim =
      service === directory.list.service
        ? matchByServiceId(directory, sender, idsHold)
        : matchByDetails(directory, sender);
    if (claim.rows) return { ...claim, sender };
    return senders.length > 1 ? { question: `for ${sender.name}, ${claim.question}` } : claim;
  };

  const byName = ({ stem, isFolder }: HandedIn): Claim => {
    const isClone = isFolder && assignment && stem.startsWith(assignment);
    const owner = isClone ? stem.slice(assignment.length) : undefined;
    const owners = owner
      ? ownersOf(directory, owner)
      : { rows: directory.findGroup(stem), by: "group" };
    if (owners.rows.length > 0) {
      return owners.by === "group" ? owners : oneOf(directory, owners.rows, owners.by);
    }
    const claim = matchByFileName(directory, stem, shared);
    // Any other reading of a clone's name would take a part of a username for the whole.
    const isGuess =
      directory.list.service === "github"
        ? isFolder && stem.includes("-")
        : owner && claim.rows && claim.by === "username";
    return isGuess ? { question: "its username is not on the list" } : claim;
  };

  return (work) => {
    const listed = [
      work.name === work.stem ? [] : directory.find("cell", work.name),
      directory.find("label", work.name),
      directory.find("label", work.stem),
    ].find((rows) => rows.length > 0);
    if (listed) {
      // Several students may hand in one entry, but namesakes only seem to.
      const names = new Set(listed.map((row) => directory.of(row, "name").join()));
      const isGroup = names.size === listed.length;
      return [isGroup ? { rows: listed, by: BY_THE_LIST } : oneOf(directory, listed, BY_THE_LIST)];
    }
    return work.senders.length > 0
      ? work.senders.map((sender) => bySender(work, sender))
      : [byName(work)];
  };
}

/** Why the latest of a row's submissions cannot simply count. */
function findDoubt(bids: readonly Bid[], student: string): string | undefined {
  const [last, next] = bids;
  if (!last || !next) return undefined;
  const all = bids.map(({ work }) => work.name).join(" and ");
  const senders = bids.flatMap(({ sender }) => sender?.serviceId ?? sender?.address ?? []);
  if (new Set(senders).size > 1) return `${all} are from different people, but all fit ${student}`;
  if (new Set(bids.map(({ by }) => by === "group")).size > 1) {
    return `${all} fit ${student}, alone and in a group`;
  }
  if (compareLater(last, next) === 0) return `${all} fit ${student}, and none is plainly the later`;
  return undefined;
}

function compareLater({ work: a }: Bid, { work: b }: Bid): number {
  if (a.service === "gradescope" && b.service === "gradescope") return a.time - b.time;
  return compareDates(a.time, b.time) || compareVersions(a.stem, b.stem);
}
