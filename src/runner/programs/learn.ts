import type { Variant } from "../../game/rules/variants.ts";
import { plainForm } from "../console/feedback-form.ts";
import { learnConsole } from "../console/learn-console.ts";
import { ownSymbols } from "../console/symbols.ts";
import { learnRoutes } from "../routes/learn-routes.ts";
import type { Launch } from "./launch.ts";
import type { Dialect, Learned, Program } from "./program.ts";

export interface LearnOptions {
  readonly timeoutSeconds: number;
  /** The parts of the dialect that are not to be searched for. */
  readonly given?: Partial<Dialect>;
}

/** Finds out how a program talks, by trial games that never count. It runs one process at a time. */
export async function learn(
  launch: Launch,
  variant: Variant,
  { timeoutSeconds, given = {} }: LearnOptions,
): Promise<Learned> {
  const { symbols } = given;
  const sizes = [variant.secretSymbols.length, variant.guessSymbols.length];
  if (symbols && !sizes.includes(symbols.length)) {
    const reason = `the dialect names ${symbols.length} symbols, but ${variant.name} has ${sizes[0]}`;
    return { reason, exchange: [] };
  }
  const dialect = { ...plainDialect(variant), ...given };
  const program: Program = { launch, variant, timeoutSeconds, dialect };
  // First, because a program that calls a server must not be run without the routes to catch it.
  const byRoutes = given.protocol === "console" ? undefined : await learnRoutes(program, given);
  return byRoutes ?? learnConsole(program, given);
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
