import { Refusal } from "./refusal.ts";

export const VARIANT_NAMES = ["digits", "nonzero", "classic", "colors"] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

export interface Variant {
  readonly name: VariantName;
  readonly length: number;
  readonly secretSymbols: string;
  readonly guessSymbols: string;
  readonly symbolNoun: "digit" | "color";
  readonly repeats: boolean;
  readonly feedback: "counts" | "pegs";
  readonly guessCap: number;
  readonly worstScore: number;
  /** What a guess looks like, for messages. */
  readonly form: string;
  readonly example: string;
}

const digits: Variant = {
  name: "digits",
  length: 6,
  secretSymbols: "0123456789",
  guessSymbols: "0123456789",
  symbolNoun: "digit",
  repeats: true,
  feedback: "counts",
  guessCap: 100,
  worstScore: 30,
  form: "6 digits from 0 to 9",
  example: "123456",
};

export const NAMED_GAMES: Readonly<Record<VariantName, Variant>> = {
  digits,
  // Bots written for the 2019 contest cannot solve a secret that holds a 0.
  nonzero: { ...digits, name: "nonzero", secretSymbols: "123456789" },
  classic: {
    name: "classic",
    length: 4,
    secretSymbols: "123456",
    guessSymbols: "123456",
    symbolNoun: "digit",
    repeats: true,
    feedback: "counts",
    guessCap: 10,
    worstScore: 11,
    form: "4 digits from 1 to 6",
    example: "1122",
  },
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
};

export function rulesOf(name: VariantName): Variant {
  return NAMED_GAMES[name];
}

export function parseVariant(text: string): VariantName {
  const wanted = text.trim().toLowerCase();
  const variant = VARIANT_NAMES.find((name) => name === wanted);
  if (variant) return variant;
  throw new Refusal("invalid_request", `variant must be one of ${VARIANT_NAMES.join(", ")}`);
}
