import type { Move } from "../../game/rules/feedback.ts";
import { countSecrets } from "../../game/rules/variants.ts";
import { withCommas } from "../../game/rules/words.ts";
import { formatCall } from "./faults.ts";
import type { FunctionBot } from "./function-bot.ts";
import type { Answer } from "./running-bot.ts";

export const MOST_EXACT_SECRETS = 10_000;

export type InexactCause = "size" | "chance" | "clock" | "state" | "order" | "timing" | "slow";

/** One history that got two answers. */
export interface Disagreement {
  readonly moves: readonly Move[];
  readonly answers: readonly [Answer, Answer];
}

/** Ends the attempt at an exact score. */
export class Inexact extends Error {
  constructor(
    readonly why: InexactCause,
    readonly disagreement?: Disagreement,
  ) {
    super(why);
  }

  /** One or two sentences for the bot's author. */
  explain({ language, variant }: FunctionBot): string {
    const { moves, answers } = this.disagreement ?? {};
    const [first, second] = answers?.map(({ guess }) => guess ?? "no guess") ?? [];
    const evidence = moves
      ? `: ${formatCall(language, moves)} gave ${first} once and ${second} once`
      : "";
    const causes: Record<InexactCause, string> = {
      size: `${variant.name} has ${withCommas(countSecrets(variant))} secrets, and the most for an exact score is ${withCommas(MOST_EXACT_SECRETS)}`,
      chance: "it uses random numbers",
      clock: "it reads the clock",
      state: `it keeps state between calls${evidence}`,
      order: `it plays differently from run to run${evidence}${language === "python" ? ". The usual cause is the order of a set, which sorted() would fix" : ""}`,
      timing: `a call ran out of time or memory only sometimes${evidence}`,
      slow: "playing every secret would take too long",
    };
    return `It is scored by games, not exactly, because ${causes[this.why]}.`;
  }
}
