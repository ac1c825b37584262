// One try at a submission: a build, and then trial games.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Variant } from "../game/rules/variants.ts";
import type { Entry } from "../grading/entry.ts";
import { formatExchange } from "../referee/played-game.ts";
import { learn } from "../runner/programs/learn.ts";
import type { Dialect } from "../runner/programs/program.ts";
import { quoteForShell, replayArguments } from "../runner/programs/replay.ts";
import type { TrialBudget } from "../runner/programs/trial-budget.ts";
import { describeError } from "../terminal/failure.ts";
import { build, fromFolder, type Way } from "./build/build.ts";
import { findMissingPart } from "./build/diagnose.ts";
import { BuildFailure } from "./build/step.ts";
import type { Contents } from "./intake/contents.ts";
import { asHandedIn } from "./languages/candidates.ts";
import { STAND_INS } from "./languages/stand-ins.ts";
import { type Player, programPlayer } from "./players.ts";
import type { Sandbox } from "./sandbox/bubblewrap.ts";

export interface Conditions {
  readonly variant: Variant;
  readonly timeoutSeconds: number;
  /** A private folder for the copies. */
  readonly scratch: string;
  readonly sandbox: Sandbox | undefined;
}

export interface Job extends Conditions {
  readonly contents: Contents;
  readonly given: Partial<Dialect> | undefined;
  /** For the trial games of all its files together. */
  readonly budget: TrialBudget;
  readonly onStep: (what: string) => void;
}

export interface Attempt extends Omit<Entry, "name" | "hash" | "sources" | "games"> {
  readonly player?: Player;
}

const RESAVED = "It did not build as it was saved, so a copy was saved as plain UTF-8.";

export function attempt(way: Way, job: Job): Promise<Attempt> {
  return buildAndLearn(way, job).catch(failedWith);
}

async function buildAndLearn(way: Way, job: Job): Promise<Attempt> {
  const { contents, given, variant, timeoutSeconds, scratch, sandbox, budget, onStep } = job;
  const main = asHandedIn(way.recipe.main);
  const folder = join(mkdtempSync(join(scratch, "entry-")), "copy");
  onStep(`building ${main}`);
  const launch = await build(contents, way, folder, sandbox);
  const onTrial = (what: string): void => onStep(`trying ${main}: ${what}`);
  const learned = await learn(launch, variant, { timeoutSeconds, given, budget, onTrial });
  if (learned.program) {
    return {
      status: "judged",
      player: programPlayer(learned.program, folder),
      notes: [...(way.recipe.notes ?? []), ...(way.isResaved ? [RESAVED] : [])],
      learned: learned.notes,
      replay: (secret) => replayByHand(way, launch.argv, variant, secret),
    };
  }
  const evidence = formatExchange(learned.exchange);
  const missing = findMissingPart(learned.exchange.map(({ text }) => text).join(""));
  if (missing) return notBuilt(missing, evidence);
  const notes = [sentence("Won no trial game", learned.reason)];
  return { status: "not_understood", notes, evidence };
}

export function failedWith(error: unknown): Attempt {
  return notBuilt(describeError(error), error instanceof BuildFailure ? error.log : undefined);
}

export function notBuilt(reason: string, evidence?: string): Attempt {
  return { status: "not_built", notes: [sentence("Did not build", reason)], evidence };
}

function sentence(what: string, reason: string): string {
  return `${what}: ${reason.replace(/\.?$/, ".")}`;
}

function replayByHand(
  { recipe, runIn }: Way,
  argv: readonly string[],
  variant: Variant,
  secret: string,
): string {
  const asLine = (words: readonly string[]): string =>
    words
      .filter((word) => !word.includes(STAND_INS))
      .map(quoteForShell)
      .join(" ");
  const run = recipe.byHand ?? recipe.run;
  const steps = recipe.byHand ? [] : recipe.build.map(asLine);
  const program = asLine("madeIn" in run ? argv : fromFolder(run, runIn));
  const command = runIn === "." ? program : `cd ${quoteForShell(runIn)} && ${program}`;
  // A student has the one-file command, however the organizer ran the judge.
  return [...steps, `node mastermind.mjs ${replayArguments(command, variant.name, secret)}`].join(
    "\n",
  );
}
