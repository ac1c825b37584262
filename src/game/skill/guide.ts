import type { Variant } from "../rules/variants.ts";
import type { Split } from "./code-space.ts";

/** Part of the stored format: luck measured with other constants cannot be added to stored luck. */
const GUIDES = {
  counts: { a: 1 / 2, b: 1 / 3 },
  pegs: { a: 3 / 4, b: 1 / 6 },
} as const;

/** A rough guide to the guesses still needed, on average, once a guess has split the secrets so. */
export function expectedNeed(variant: Variant, split: Split): number {
  let [secrets, sum] = [0, 0];
  for (let outcome = 0; outcome < split.length; outcome++) {
    const size = split[outcome] as number;
    if (size === 0) continue;
    secrets += size;
    sum += size * need(variant, split, outcome);
  }
  return sum / secrets;
}

/** In guesses; positive is lucky. Over the secrets that were split it adds up to zero. */
export function turnLuck(variant: Variant, split: Split, outcome: number): number {
  return expectedNeed(variant, split) - need(variant, split, outcome);
}

function need(variant: Variant, split: Split, outcome: number): number {
  if (outcome === split.length - 1) return 0;
  const { a, b } = GUIDES[variant.feedback];
  const size = split[outcome] as number;
  return 1 + a * (1 - 1 / size) + b * Math.log(size);
}
