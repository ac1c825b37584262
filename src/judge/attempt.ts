// One try at a submission: a build, and then trial games.
import { mkdtempSync } from "node:fs";
import { join, posix } from "node:path";
import type { Variant } from "../game/rules/variants.ts";
import type { Entry } from "../grading/entry.ts";
import { asJudged } from "../grading/function-entry.ts";
import type { FunctionBot } from "../referee/function/function-bot.ts";
import { formatExchange } from "../referee/played-game.ts";
import { findRulesOfBot, identify } from "../runner/functions/identify.ts";
import type { Dialect } from "../runner/programs/program.ts";
import type { TrialBudget } from "../runner/programs/trial-budget.ts";
import { describeError } from "../terminal/failure.ts";
import { build, type Way } from "./build/build.ts";
import { findMissingPart } from "./build/diagnose.ts";
import { BuildFailure } from "./build/step.ts";
import { functionPlayer, playTrials } from "./function-player.ts";
import type { Contents } from "./intake/contents.ts";
import { asHandedIn } from "./languages/candidates.ts";
import { type Player, programPlayer } from "./players.ts";
import { replayFile, replayProgram } from "./replay.ts";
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
  /** The rules that its trial games show it to be written for, if not these. */
  readonly otherRules?: Variant;
  /** A function bot that won no trial game. Another file that does win is preferred. */
  readonly neverWon?: boolean;
  /** What it is instead if it has to play games one by one, when each would wait out its time. */
  readonly ifInexact?: Attempt;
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
  const source = contents.sources.find(({ path }) => path === way.recipe.main)?.text ?? "";
  const script = way.recipe.script && {
    ...{ language: way.recipe.script, source, fileName: posix.basename(main) },
    interpreter: launch.argv.slice(0, 1),
  };
  const found = await identify(launch, variant, { timeoutSeconds, given, budget, onTrial, script });
  const notes = [...(way.recipe.notes ?? []), ...(way.isResaved ? [RESAVED] : [])];
  if ("bot" in found) {
    onTrial("its function choose");
    return asFunctionBot(found.bot, main, notes);
  }
  const { otherRules } = found;
  if (found.program) {
    const player = programPlayer(found.program, folder);
    const replay = (secret: string): string => replayProgram(way, launch.argv, variant, secret);
    return { status: "judged", player, notes, learned: found.notes, replay, otherRules };
  }
  const evidence = formatExchange(found.exchange);
  const missing = findMissingPart(
    [found.reason, ...found.exchange.map(({ text }) => text)].join(""),
  );
  if (missing) return notBuilt(missing, evidence || found.reason);
  return { ...notUnderstood(found.reason, evidence), otherRules };
}

async function asFunctionBot(bot: FunctionBot, file: string, notes: string[]): Promise<Attempt> {
  const trials = await playTrials(bot);
  const [stuck] = trials.filter(
    ({ moves, fault }) => moves.length === 0 && fault?.cause === "timeout",
  );
  return {
    status: "judged",
    player: functionPlayer(bot),
    notes,
    learned: ["It is a function bot: choose(history) gives each guess."],
    replay: (secret) => replayFile(file, bot.variant, secret),
    otherRules: await findRulesOfBot(bot, trials),
    neverWon: trials.every(({ fault }) => fault),
    ifInexact: stuck && notUnderstood(`it ${stuck.fault?.detail}`, asJudged(bot, stuck).evidence),
  };
}

function notUnderstood(reason: string, evidence?: string): Attempt {
  return { status: "not_understood", notes: [sentence("Won no trial game", reason)], evidence };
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
