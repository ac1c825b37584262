import { existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Variant } from "../game/rules/variants.ts";
import type { Entry } from "../grading/entry.ts";
import { formatExchange } from "../referee/played-game.ts";
import { readDialectBeside } from "../runner/programs/dialect-file.ts";
import type { Launch } from "../runner/programs/launch.ts";
import { learn } from "../runner/programs/learn.ts";
import type { Dialect, Program } from "../runner/programs/program.ts";
import { quoteForShell, replayArguments } from "../runner/programs/replay.ts";
import { describeError } from "../terminal/failure.ts";
import { build } from "./build.ts";
import { BuildFailure } from "./build-step.ts";
import { findMissingPart } from "./diagnose.ts";
import { type Contents, readContents } from "./files.ts";
import { type Candidate, findCandidates, LANGUAGES } from "./languages/languages.ts";
import type { Sandbox } from "./sandbox/bubblewrap.ts";
import { type Submission, whyUnusable } from "./submissions.ts";

export interface Conditions {
  readonly variant: Variant;
  readonly timeoutSeconds: number;
  /** A private folder for the copies. */
  readonly scratch: string;
  readonly sandbox: Sandbox | undefined;
}

/** An entry before its games. It has a program only if that won a trial game. */
export type Prepared = Omit<Entry, "games"> & { readonly program?: Program };

interface Job extends Conditions {
  readonly contents: Contents;
  readonly given: Partial<Dialect> | undefined;
}

type Attempt = Omit<Prepared, "name" | "hash" | "sources">;

/** Builds a submission and learns its dialect, trying each way in which it might be a program. */
export async function prepare(
  { name, item }: Submission,
  conditions: Conditions,
): Promise<Prepared> {
  try {
    const contents = readContents(item);
    const path = item.path.toString();
    const given = existsSync(path) ? readDialectBeside(path) : undefined;
    const { hash, sources } = contents;
    return { name, hash, sources, ...(await tryEach({ ...conditions, contents, given })) };
  } catch (error) {
    return { name, sources: [], ...failedWith(error) };
  }
}

async function tryEach(job: Job): Promise<Attempt> {
  const candidates = findCandidates(job.contents.sources);
  const [first] = candidates;
  let failed = notBuilt(whyNoProgram(job.contents));
  for (const candidate of candidates) {
    const outcome = await tryCandidate(candidate, job).catch(failedWith);
    const attempt = { ...outcome, language: candidate.language.name };
    if (attempt.program) return { ...attempt, notes: describeChoice(candidate, candidates) };
    // Of the ways to run the likeliest file, the one that got furthest tells most.
    const gotFurther = failed.status === "not_built" && attempt.status === "not_understood";
    if (candidate === first || (candidate.main === first?.main && gotFurther)) failed = attempt;
  }
  return failed;
}

async function tryCandidate(candidate: Candidate, job: Job): Promise<Attempt> {
  const { contents, given, variant, timeoutSeconds, scratch, sandbox } = job;
  const folder = join(mkdtempSync(join(scratch, "entry-")), "copy");
  const launch = await build(contents, candidate, folder, sandbox);
  const lesson = await learn(launch, variant, { timeoutSeconds, given });
  if (lesson.program) {
    const replay = (secret: string): string => replayByHand(candidate, launch, variant, secret);
    return { status: "judged", program: lesson.program, notes: [], learned: lesson.notes, replay };
  }
  const evidence = formatExchange(lesson.exchange);
  const missing = findMissingPart(lesson.exchange.map(({ text }) => text).join(""));
  if (missing) return notBuilt(missing, evidence);
  return {
    status: "not_understood",
    notes: [sentence("Won no trial game", lesson.reason)],
    evidence,
  };
}

function failedWith(error: unknown): Attempt {
  return notBuilt(describeError(error), error instanceof BuildFailure ? error.log : undefined);
}

function notBuilt(reason: string, evidence?: string): Attempt {
  return { status: "not_built", notes: [sentence("Did not build", reason)], evidence };
}

function sentence(what: string, reason: string): string {
  return `${what}: ${reason.replace(/\.?$/, ".")}`;
}

function whyNoProgram({ others }: Contents): string {
  const known = LANGUAGES.map(({ name }) => name)
    .sort()
    .join(", ");
  return [...others.keys()].map(whyUnusable).find(Boolean) ?? `it holds no program in ${known}`;
}

/** Whoever reads the result must be able to see that the wrong file may have been run. */
function describeChoice(chosen: Candidate, candidates: readonly Candidate[]): string[] {
  const mains = [...new Set(candidates.map(({ main }) => main))];
  const passed = mains.slice(0, mains.indexOf(chosen.main));
  const others = mains.filter((main) => main !== chosen.main);
  return [
    ...(passed.length > 0
      ? [`Ran ${chosen.main}, because ${passed.join(", ")} did not build or won no trial game.`]
      : others.length > 0
        ? [`Ran ${chosen.main}, not ${others.join(", ")}.`]
        : []),
    ...(chosen.tools?.includes("python2") ? ["Ran as Python 2."] : []),
  ];
}

function replayByHand(recipe: Candidate, launch: Launch, variant: Variant, secret: string): string {
  const run = recipe.byHand ?? ("madeIn" in recipe.run ? launch.argv : recipe.run);
  const asLine = (argv: readonly string[]): string => argv.map(quoteForShell).join(" ");
  const steps = recipe.byHand ? [] : recipe.build.map(asLine);
  // A student has the one-file command, however the organizer ran the judge.
  const replay = `node mastermind.mjs ${replayArguments(asLine(run), variant.name, secret)}`;
  return [...steps, replay].join(" && ");
}
