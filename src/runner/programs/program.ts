import type { Variant } from "../../game/rules/variants.ts";
import type { Exchange, PlayedGame } from "../../referee/played-game.ts";
import type { Launch } from "./launch.ts";
import type { TrialBudget } from "./trial-budget.ts";
import type { SecretChooser } from "./trial-secrets.ts";

export const DEFAULT_TIMEOUT_SECONDS = 20;

/** How a program talks. */
export interface Dialect {
  readonly protocol: "console" | "routes";
  /** The lines to type before its first guess. */
  readonly answers: readonly string[];
  /** The places where its guess stands, such as `Guess #: {code}`, with # for any number. */
  readonly guess: readonly string[];
  /** The places that hold some other code, such as a count or an example. */
  readonly ignore: readonly string[];
  /** What it prints for each symbol of the variant, in lower case. */
  readonly symbols: readonly string[];
  /** How feedback is written for it, such as `{right} {wrong}`. */
  readonly feedback: string;
  /** The last lines that it prints before it reads. */
  readonly prompts: readonly string[];
  /** How many fields it expects in the reply to a guess on the two routes. */
  readonly reply: "four" | "three";
  /** The ports in its source that it calls without heeding any setting. */
  readonly ports: readonly number[];
}

/** All that it takes to play a program. */
export interface Program {
  readonly launch: Launch;
  readonly variant: Variant;
  /** For one guess. */
  readonly timeoutSeconds: number;
  readonly dialect: Dialect;
}

/** How one program's trial games are held. */
export interface TrialTerms {
  /** The parts of the dialect that are not to be searched for. */
  readonly given: Partial<Dialect>;
  readonly secrets: readonly SecretChooser[];
  readonly budget: TrialBudget;
  /** Is told what each trial tries, such as `trial game 3 (feedback: lines)`. */
  readonly onTrial?: (what: string) => void;
}

/** What trial games found: a program fit to play, or why it is not. */
export type Finding = { readonly trials: readonly PlayedGame[] } & (
  | { readonly program: Program }
  | { readonly program?: undefined; readonly reason: string; readonly exchange: Exchange }
);
