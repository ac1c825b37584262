import type { Variant } from "../../game/rules/variants.ts";
import { explainFault, NO_CHOOSE } from "../../referee/function/faults.ts";
import type { FunctionBot } from "../../referee/function/function-bot.ts";
import { type FunctionGame, playSecrets } from "../../referee/function/games.ts";
import { RunningBot } from "../../referee/function/running-bot.ts";
import type { Launch } from "../programs/launch.ts";
import { type Learned, type LearnOptions, learn } from "../programs/learn.ts";
import { probeRules, rulesThatFit, widestRules } from "../programs/other-rules.ts";
import { TrialBudget } from "../programs/trial-budget.ts";
import { mentionsRoutes } from "../routes/addresses.ts";
import { startInterpreter } from "./interpreter.ts";

const READS_INPUT = /\b(input|prompt)\s*\(|stdin|readline|fileinput|(open|Sync|read)\(\s*0\b/i;
const TAKES_HISTORY = /\bchoose\b[\s=]*(function)?[\s(]*history\b/;
/** For a file that looks like a function bot, whose input is most likely for its author's own tests. */
const BRIEF_TRIAL_SECONDS = 10;

/** A file that may be a function bot. */
export interface Script extends Pick<FunctionBot, "language" | "source" | "fileName"> {
  /** The command for a bare `python3` or `node`. */
  readonly interpreter: readonly string[];
  /** Where the files that it imports are, if not in the launch's folder. */
  readonly folder?: string;
}

export type Identified = Learned | { readonly bot: FunctionBot };

/** Tells a function bot from a program. A file that plays as both is a program. */
export async function identify(
  launch: Launch,
  variant: Variant,
  { script, ...options }: LearnOptions & { readonly script?: Script },
): Promise<Identified> {
  // Loading a program that calls the routes would let it call a real server.
  const mayCallOut = !launch.sandbox && launch.source.includes("himastermind");
  if (!script || !/\bchoose\b/.test(script.source) || mayCallOut) {
    return learn(launch, variant, options);
  }
  const looksLikeBot = TAKES_HISTORY.test(script.source);
  const budget = looksLikeBot ? new TrialBudget(BRIEF_TRIAL_SECONDS) : options.budget;
  const asProgram = mayBeProgram(launch.source)
    ? await learn(launch, variant, { ...options, budget })
    : undefined;
  if (asProgram?.program) return asProgram;

  const { interpreter, folder = launch.cwd, ...file } = script;
  const start = () =>
    startInterpreter({ ...launch, argv: interpreter, cwd: folder }, script.language);
  const bot: FunctionBot = { ...file, variant, timeoutSeconds: options.timeoutSeconds, start };
  const running = new RunningBot(bot);
  // A failed program's `choose` may be a helper of its own, so there it must also give a guess.
  const { fault, printed } = await (asProgram ? running.ask(0, []) : running.load(0)).finally(() =>
    running.close(),
  );
  if (!fault) return { bot };
  if (fault === NO_CHOOSE) return asProgram ?? learn(launch, variant, options);
  if (asProgram && !looksLikeBot) return asProgram;

  const why = explainFault(bot, fault);
  if (asProgram)
    return {
      ...asProgram,
      reason: `${asProgram.reason}. Nor does it work as a function bot. ${why}`,
    };
  const exchange = printed ? [{ from: "program", text: printed } as const] : [];
  return { reason: `its file does not run. ${why}`, exchange, trials: [], notes: [] };
}

/** Whether a file is plainly a function bot and nothing else, before any of it has run. */
export function isOnlyAFunction(source: string): boolean {
  return /\bchoose\b/.test(source) && !mayBeProgram(source);
}

function mayBeProgram(source: string): boolean {
  return READS_INPUT.test(source) || mentionsRoutes(source);
}

/** The other rules that a function bot is written for, if its lost games point to any. */
export async function findRulesOfBot(
  bot: FunctionBot,
  games: readonly FunctionGame[],
): Promise<Variant | undefined> {
  const [foreign] = games.flatMap(
    ({ fault }) => /^returned "(\d+)"/.exec(fault?.detail ?? "")?.[1] ?? [],
  );
  if (!foreign) return rulesThatFit(bot.variant, games);
  const variant = widestRules(foreign.length);
  const rules =
    variant &&
    (await probeRules(variant, [], (secrets) => playSecrets({ ...bot, variant }, secrets)));
  return rules?.form === bot.variant.form ? undefined : rules;
}
