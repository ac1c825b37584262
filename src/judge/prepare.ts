// From a submission to a program that can play: each file that could be it is built and tried.
import { isUtf8 } from "node:buffer";
import type { Entry } from "../grading/entry.ts";
import { parseDialect } from "../runner/programs/dialect-file.ts";
import { TrialBudget } from "../runner/programs/trial-budget.ts";
import {
  type Attempt,
  attempt,
  type Conditions,
  failedWith,
  type Job,
  notBuilt,
} from "./attempt.ts";
import { foldersToRunIn } from "./build/named-files.ts";
import { type Contents, readContents, textOf } from "./intake/contents.ts";
import type { Submission } from "./intake/submission.ts";
import { type Candidate, describeChoice, findCandidates } from "./languages/candidates.ts";
import { LANGUAGES, whyUnusable } from "./languages/languages.ts";

/** An entry before its games. It has a player only if that won a trial game. */
export type Prepared = Attempt & Omit<Entry, "games">;

export async function prepare(
  submission: Submission,
  conditions: Conditions,
  onStep: (what: string) => void,
): Promise<Prepared> {
  const { name, notes = [] } = submission;
  try {
    const contents = await readContents(await submission.open());
    const given = await readDialect(submission, contents);
    const outcome = await tryEach({
      ...conditions,
      contents,
      given,
      budget: new TrialBudget(),
      onStep,
    });
    const sources = contents.sources.map(({ text, language }) => ({ text, language }));
    const all = [...outcome.notes, ...contents.notes, ...notes];
    return { ...outcome, name, hash: contents.hash, sources, notes: all };
  } catch (error) {
    const failed = failedWith(error);
    return { ...failed, name, sources: [], notes: [...failed.notes, ...notes] };
  }
}

async function readDialect({ dialect }: Submission, { files }: Contents): Promise<Job["given"]> {
  const [name, bytes] = dialect
    ? [dialect.name, await dialect.read()]
    : ([...files].find(([path]) => /^[^/]*\.dialect$/.test(path)) ?? []);
  return name && bytes ? parseDialect(textOf(bytes), name) : undefined;
}

async function tryEach(job: Job): Promise<Attempt> {
  const candidates = findCandidates(job.contents.sources);
  let likeliest: Attempt | undefined;
  for (const candidate of candidates) {
    const outcome = { ...(await tryFile(candidate, job)), language: candidate.language.name };
    if (outcome.player && !outcome.neverWon) {
      return { ...outcome, notes: [...describeChoice(candidate, candidates), ...outcome.notes] };
    }
    // A later file that never won may be a helper with a `choose` of its own.
    likeliest ??= outcome;
  }
  return likeliest ?? notBuilt(whyNoProgram(job.contents));
}

/** Of the ways to run one file, gives the first that works, or else the first that got furthest. */
async function tryFile({ recipes }: Candidate, job: Job): Promise<Attempt> {
  const canResave = job.contents.sources.some(({ bytes }) => !isUtf8(bytes) || bytes[0] === 0xef);
  const failures: Attempt[] = [];
  const hasRun = (): Attempt | undefined => failures.find(({ status }) => status !== "not_built");
  for (const recipe of recipes) {
    if (recipe.ifUnbuilt && hasRun()) continue;
    for (const runIn of recipe.runsAtTop ? ["."] : foldersToRunIn(job.contents, recipe.main)) {
      let outcome = await attempt({ recipe, runIn }, job);
      const isMisread = outcome.status === "not_built" || outcome.evidence?.includes("SyntaxError");
      if (canResave && isMisread) outcome = await attempt({ recipe, runIn, isResaved: true }, job);
      if (outcome.player) return outcome;
      failures.push(outcome);
      // With the time for trials spent, a file is run in only its likeliest way.
      if (job.budget.isSpent && outcome.status !== "not_built") return hasRun() ?? outcome;
      if (outcome.status === "not_built") break;
    }
  }
  return hasRun() ?? failures[0] ?? notBuilt("there is no way to run it");
}

function whyNoProgram({ files }: Contents): string {
  const known = LANGUAGES.map(({ name }) => name).sort();
  return (
    [...files.keys()].map(whyUnusable).find(Boolean) ?? `it holds no program in ${known.join(", ")}`
  );
}
