import { Refusal } from "./refusal.ts";
import { withCommas } from "./words.ts";

/** One of the named games, or rules that are spelled out, such as `4x10-distinct`. */
export type VariantName = string;

/** What makes a code, and how a guess at it is answered. */
export interface CodeRules {
  readonly length: number;
  readonly secretSymbols: string;
  readonly guessSymbols: string;
  readonly repeats: boolean;
  readonly feedback: "counts" | "pegs";
}

export interface Variant extends CodeRules {
  readonly name: VariantName;
  readonly symbolNoun: "digit" | "color";
  readonly guessCap: number;
  readonly worstScore: number;
  /** What a guess looks like, for messages. */
  readonly form: string;
  readonly example: string;
}

interface Spelling {
  readonly length: number;
  readonly symbols: number;
  readonly distinct?: boolean;
  readonly cap?: number;
}

export const MAX_SECRETS = 1_000_000;
const MAX_GUESS_CAP = 100;
const UNCAPPED_WORST_SCORE = 30;
const SPELLING = /^(\d+)[x×](\d+)(-distinct)?(?:-cap(\d+))?$/;

const digits: Variant = { ...spelledOut({ length: 6, symbols: 10 }), name: "digits" };

export const NAMED_GAMES = {
  digits,
  // Bots written for the 2019 contest cannot solve a secret that holds a 0.
  nonzero: { ...digits, name: "nonzero", secretSymbols: "123456789" },
  classic: { ...spelledOut({ length: 4, symbols: 6, cap: 10 }), name: "classic", example: "1122" },
  colors: {
    name: "colors",
    length: 4,
    secretSymbols: "RGBYWOMV",
    guessSymbols: "RGBYWOMV",
    symbolNoun: "color",
    repeats: false,
    feedback: "pegs",
    guessCap: 5,
    worstScore: 6,
    form: "4 different letters from R G B Y W O M V",
    example: "RGBY",
  },
} as const satisfies Record<string, Variant>;

export const VARIANT_NAMES: readonly VariantName[] = Object.keys(NAMED_GAMES);
export const VARIANT_CHOICES = `${VARIANT_NAMES.join(", ")}, or rules such as 5x8, 4x10-distinct or 4x6-cap12`;

/** One game has one name, and so one ladder. */
const BY_NAME = new Map<string, Variant>([
  ...Object.entries(NAMED_GAMES),
  ["6x10", NAMED_GAMES.digits],
  ["4x6-cap10", NAMED_GAMES.classic],
]);

/** The rules that a name stands for, however it was typed. Refuses any other text, and says why. */
export function rulesOf(text: string): Variant {
  const wanted = text.trim().toLowerCase();
  const variant = BY_NAME.get(wanted) ?? spelledOut(readSpelling(wanted));
  return BY_NAME.get(variant.name) ?? variant;
}

/** The one name of the game that `text` stands for. */
export function parseVariant(text: string): VariantName {
  return rulesOf(text).name;
}

export function countSecrets({ length, secretSymbols, repeats }: CodeRules): number {
  let count = 1;
  for (let place = 0; place < length; place++)
    count *= secretSymbols.length - (repeats ? 0 : place);
  return count;
}

function readSpelling(text: string): Spelling {
  const [, length, symbols, distinct, cap] = SPELLING.exec(text) ?? [];
  if (!length) throw invalid(`must be one of ${VARIANT_CHOICES}`);
  return {
    length: numberUpTo(10, 2, length, "places"),
    symbols: numberUpTo(10, 2, symbols, "symbols"),
    distinct: distinct !== undefined,
    cap: cap ? numberUpTo(MAX_GUESS_CAP, 1, cap, "guesses as its cap") : undefined,
  };
}

function numberUpTo(most: number, least: number, text: string | undefined, noun: string): number {
  const number = Number(text);
  if (number >= least && number <= most) return number;
  throw invalid(`must have ${least} to ${most} ${noun}`);
}

function spelledOut({ length, symbols: count, distinct = false, cap }: Spelling): Variant {
  const name = `${length}x${count}${distinct ? "-distinct" : ""}${cap ? `-cap${cap}` : ""}`;
  const fromOne = "1234567890".slice(0, count);
  const symbols = [...fromOne].sort().join("");
  const variant: Variant = {
    name,
    length,
    secretSymbols: symbols,
    guessSymbols: symbols,
    symbolNoun: "digit",
    repeats: !distinct,
    feedback: "counts",
    guessCap: cap ?? MAX_GUESS_CAP,
    worstScore: cap ? cap + 1 : UNCAPPED_WORST_SCORE,
    form: `${length} ${distinct ? "different " : ""}digits from ${symbols.at(0)} to ${symbols.at(-1)}`,
    example: "".padEnd(length, fromOne),
  };
  if (distinct && count < length) {
    throw invalid(`${name} cannot fill ${length} places with ${count} symbols and no repeats`);
  }
  const secrets = countSecrets(variant);
  if (secrets <= MAX_SECRETS) return variant;
  throw invalid(
    `${name} has ${withCommas(secrets)} secrets, and the most is ${withCommas(MAX_SECRETS)}`,
  );
}

function invalid(reason: string): Refusal {
  return new Refusal("invalid_request", `variant ${reason}`);
}
