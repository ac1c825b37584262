import type { Variant } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { type PlayedGame, textFrom } from "../../referee/played-game.ts";
import { plainForm } from "../console/feedback-form.ts";
import { learnConsole } from "../console/learn-console.ts";
import { lengthOfCodes } from "../console/other-codes.ts";
import { ownSymbols } from "../console/symbols.ts";
import { learnRoutes } from "../routes/learn-routes.ts";
import { formatDialect } from "./dialect-file.ts";
import type { Launch } from "./launch.ts";
import { describeOtherRules, probeRules, rulesThatFit, widestRules } from "./other-rules.ts";
import { playGames } from "./play-games.ts";
import type { Dialect, Finding, Program, TrialTerms } from "./program.ts";
import { TrialBudget } from "./trial-budget.ts";
import { trialSecrets } from "./trial-secrets.ts";

export interface LearnOptions extends Partial<Omit<TrialTerms, "secrets">> {
  readonly timeoutSeconds: number;
}

/** A program has `notes`: its dialect, and any warning that the trial games call for. */
export type Learned = Finding & { readonly notes: string[]; readonly otherRules?: Variant };

const OTHER_RULES_SECONDS = 15;

/** Finds out how a program talks, by trial games that never count. It runs one process at a time. */
export async function learn(
  launch: Launch,
  variant: Variant,
  { timeoutSeconds, given = {}, budget = new TrialBudget(), onTrial }: LearnOptions,
): Promise<Learned> {
  const { symbols } = given;
  const sizes = [variant.secretSymbols.length, variant.guessSymbols.length];
  if (symbols && !sizes.includes(symbols.length)) {
    const reason = `the dialect names ${symbols.length} symbols, but ${variant.name} has ${sizes[0]}`;
    return { reason, exchange: [], trials: [], notes: [] };
  }
  const terms = { given, budget, onTrial, secrets: trialSecrets(variant) };
  const untried = { launch, variant, timeoutSeconds };
  const found = await holdTrials(untried, terms);
  const otherRules =
    (await findWiderRules(untried, found, terms)) ??
    (found.program && rulesThatFit(variant, found.trials));
  const advice = otherRules && describeOtherRules(otherRules);
  // Part of a longer code can pass for a guess, and even win by chance.
  if (found.program && (otherRules?.length ?? variant.length) === variant.length) {
    return { ...found, otherRules, notes: describeTrials(found.program, found.trials, advice) };
  }
  if (!found.program && !advice) return { ...found, notes: [] };
  const reason = `it guesses codes of another game than ${variant.name}. ${advice}`;
  const exchange = found.trials.find(({ fault }) => fault)?.exchange ?? [];
  return { reason, exchange, trials: found.trials, otherRules, notes: [] };
}

/** A program that guesses codes of another game is tried again, under rules that allow them all. */
async function findWiderRules(
  untried: Omit<Program, "dialect">,
  found: Finding,
  { given: { symbols: _, ...given }, onTrial }: TrialTerms,
): Promise<Variant | undefined> {
  const { variant } = untried;
  const lost = found.trials.find(({ fault }) => fault && fault.cause !== "timeout");
  const length = lengthOfCodes(textFrom(lost?.exchange ?? [], "program"));
  const isForeign = found.trials.some(({ fault }) => fault?.isForeign);
  const wasRead = found.trials.some(({ moves }) => moves.length > 0);
  const widest = widestRules(length ?? variant.length);
  const isSuspect = isForeign || (length !== undefined && (length !== variant.length || !wasRead));
  if (!isSuspect || !widest || widest.form === variant.form) return undefined;

  // Secrets that the program's own game is sure to have.
  const common = widest.secretSymbols.replace("0", "").slice(0, widest.length + 1);
  const { program, trials } = await holdTrials(
    { ...untried, variant: widest },
    {
      given,
      secrets: trialSecrets({
        ...widest,
        secretSymbols: common,
        repeats: common.length <= widest.length,
      }),
      budget: new TrialBudget(OTHER_RULES_SECONDS),
      onTrial: (what) => onTrial?.(`${what} as ${widest.name}`),
    },
  );
  const rules =
    program && (await probeRules(widest, trials, (secrets) => playGames(program, secrets)));
  return rules?.form === variant.form ? undefined : rules;
}

function holdTrials(untried: Omit<Program, "dialect">, terms: TrialTerms): Promise<Finding> {
  const { variant, timeoutSeconds } = untried;
  const env = {
    ...untried.launch.env,
    MASTERMIND_LENGTH: String(variant.length),
    MASTERMIND_SYMBOLS: variant.secretSymbols,
    MASTERMIND_REPEATS: String(variant.repeats),
  };
  const dialect = { ...plainDialect(variant), ...terms.given };
  const program = { ...untried, launch: { ...untried.launch, env }, dialect };
  return terms.budget.spendOn(
    // The routes first, because a program that calls a server must not be run without them to catch it.
    async () => (await learnRoutes(program, terms)) ?? learnConsole(program, terms),
    timeoutSeconds / 2,
  );
}

function describeTrials(
  { dialect, variant }: Program,
  trials: readonly PlayedGame[],
  advice = "The lost trials point to a bug in it, unless this is not its dialect",
): string[] {
  const won = trials.filter(({ fault }) => !fault);
  const notes = [
    `It won ${won.length} of ${plural(trials.length, "trial game")} in this dialect:`,
    ...formatDialect(dialect, variant).map((line) => `  ${line}`),
  ];
  return won.length === trials.length ? notes : [...notes, `${advice}.`];
}

/** The protocol that always works. */
export function plainDialect(variant: Variant): Dialect {
  return {
    protocol: "console",
    answers: [],
    guess: [],
    ignore: [],
    symbols: ownSymbols(variant),
    feedback: plainForm(variant),
    prompts: [],
    reply: "four",
    ports: [],
  };
}
