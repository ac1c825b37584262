import type { Variant } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import type { PlayedGame } from "../../referee/played-game.ts";
import { plainForm } from "../console/feedback-form.ts";
import { learnConsole } from "../console/learn-console.ts";
import { ownSymbols } from "../console/symbols.ts";
import { learnRoutes } from "../routes/learn-routes.ts";
import { formatDialect } from "./dialect-file.ts";
import type { Launch } from "./launch.ts";
import type { Dialect, Finding, Program, TrialTerms } from "./program.ts";
import { TrialBudget } from "./trial-budget.ts";
import { trialSecrets } from "./trial-secrets.ts";

export interface LearnOptions extends Partial<Omit<TrialTerms, "secrets">> {
  readonly timeoutSeconds: number;
}

/** A program has `notes`: its dialect, and any warning that the trial games call for. */
export type Learned = Finding & { readonly notes: string[] };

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
  const found = await holdTrials({ launch, variant, timeoutSeconds }, terms);
  return { ...found, notes: found.program ? describeTrials(found.program, found.trials) : [] };
}

function holdTrials(untried: Omit<Program, "dialect">, terms: TrialTerms): Promise<Finding> {
  const { variant, timeoutSeconds } = untried;
  const program = { ...untried, dialect: { ...plainDialect(variant), ...terms.given } };
  return terms.budget.spendOn(
    // The routes first, because a program that calls a server must not be run without them to catch it.
    async () => (await learnRoutes(program, terms)) ?? learnConsole(program, terms),
    timeoutSeconds / 2,
  );
}

function describeTrials({ dialect, variant }: Program, trials: readonly PlayedGame[]): string[] {
  const won = trials.filter(({ fault }) => !fault);
  const notes = [
    `It won ${won.length} of ${plural(trials.length, "trial game")} in this dialect:`,
    ...formatDialect(dialect, variant).map((line) => `  ${line}`),
  ];
  if (won.length === trials.length) return notes;

  const guesses = trials.flatMap(({ moves }) => moves.map(({ guess }) => guess));
  const shunsZero = variant.name === "digits" && !guesses.join("").includes("0");
  const warning =
    shunsZero && won.length > 0
      ? "It never guessed a 0. If it was written for the digits 1 to 9, use --variant nonzero."
      : "The lost trials point to a bug in it, unless this is not its dialect.";
  return [...notes, warning];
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
