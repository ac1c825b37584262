import type { Feedback } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";

/**
 * A code as three integers, so that scoring is a few bit operations. `places` holds a symbol in
 * every four bits. The two `bag` words give each symbol six bits and set one for each time it
 * occurs, so the symbols that two codes share are the bits that their bags share.
 */
export interface PackedCode {
  readonly places: number;
  readonly bagLow: number;
  readonly bagHigh: number;
}

/** An outcome is a feedback as a small number: this for each right symbol, and 1 a shared one. */
export const RIGHT_WEIGHT = 7;

export function pack({ guessSymbols }: Variant, code: string): PackedCode {
  let [places, bagLow, bagHigh] = [0, 0, 0];
  for (let place = 0; place < code.length; place++) {
    const symbol = guessSymbols.indexOf(code.charAt(place));
    places |= symbol << (4 * place);
    // Adding the lowest bit of a run of ones carries into the first free bit above it.
    if (symbol < 5) bagLow |= bagLow + (1 << (6 * symbol));
    else bagHigh |= bagHigh + (1 << (6 * (symbol - 5)));
  }
  return { places, bagLow, bagHigh };
}

/** Where the variant has pegs, the outcome is the pegs in base 3. */
export function outcomeOf({ right, wrong, pegs }: Feedback): number {
  if (!pegs) return RIGHT_WEIGHT * right + right + wrong;
  return [...pegs].reduce((outcome, peg) => 3 * outcome + "_WR".indexOf(peg), 0);
}

/** How many places differ, given the XOR of two codes' `places`. */
export function countMisses(differing: number): number {
  const pairs = differing | (differing >> 1);
  // The product adds up the six flags in its sixth group of four bits.
  return (Math.imul((pairs | (pairs >> 2)) & 0x111111, 0x111111) >> 20) & 15;
}

/** How many symbols two codes share, given the AND of each of their bag words. */
export function countShared(low: number, high: number): number {
  return (Math.imul(bitsPerNibble(low) + bitsPerNibble(high), 0x11111111) >> 28) & 15;
}

export function pegOutcome(
  length: number,
  places: number,
  differing: number,
  low: number,
  high: number,
): number {
  let outcome = 0;
  for (let place = 0; place < length; place++) {
    const symbol = (places >> (4 * place)) & 15;
    const present = symbol < 5 ? low >> (6 * symbol) : high >> (6 * (symbol - 5));
    outcome = 3 * outcome + ((differing >> (4 * place)) & 15 ? present & 1 : 2);
  }
  return outcome;
}

function bitsPerNibble(word: number): number {
  const pairs = word - ((word >> 1) & 0x15555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
}
