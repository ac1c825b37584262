import type { Variant } from "./variants.ts";

/** The least mean score that any bot can have, as proved by exhaustive search. */
export interface BestPossible {
  readonly mean: number;
  readonly source: string;
}

const PUBLISHED: Readonly<Record<string, BestPossible>> = {
  "4 digits from 1 to 6": { mean: 5625 / 1296, source: "Koyama and Lai, 1993" },
  "4 digits from 1 to 7": { mean: 4.676, source: "Ville, 2013" },
  "4 different digits from 0 to 9": { mean: 26_274 / 5040, source: "Tanaka, 1996" },
};

/** Those searches knew no cap, and a tight one changes what is best. */
const LEAST_CAP = 10;

export function bestPossible({ form, guessCap }: Variant): BestPossible | undefined {
  return guessCap >= LEAST_CAP ? PUBLISHED[form] : undefined;
}
