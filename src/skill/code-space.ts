import { allCodes } from "../rules/codes.ts";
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

/** Secrets by their index in a CodeSpace. */
export type SecretSet = Int32Array;

/**
 * Every secret of a variant, scored fast. An outcome is a feedback as a small number: 7 for each
 * right symbol plus 1 for each shared one, or the pegs in base 3. Tests hold it to the rules' scorer.
 */
export class CodeSpace {
  readonly everything: SecretSet;
  /** The largest outcome. */
  readonly winningOutcome: number;
  readonly #words: Int32Array;
  readonly #hasPegs: boolean;
  readonly #length: number;

  constructor(readonly variant: Variant) {
    const secrets = allCodes(variant);
    this.#hasPegs = variant.feedback === "pegs";
    this.#length = variant.length;
    this.everything = new Int32Array(secrets.length).map((_, index) => index);
    this.#words = new Int32Array(secrets.length * 3);
    secrets.forEach((secret, index) => {
      const { places, bagLow, bagHigh } = this.pack(secret);
      this.#words[index * 3] = places;
      this.#words[index * 3 + 1] = bagLow;
      this.#words[index * 3 + 2] = bagHigh;
    });
    this.winningOutcome = this.outcome(this.pack(this.text(0)), 0);
  }

  pack(code: string): PackedCode {
    let [places, bagLow, bagHigh] = [0, 0, 0];
    for (let place = 0; place < code.length; place++) {
      const symbol = this.variant.guessSymbols.indexOf(code.charAt(place));
      places |= symbol << (4 * place);
      // Adding the lowest bit of a run of ones carries into the first free bit above it.
      if (symbol < 5) bagLow |= bagLow + (1 << (6 * symbol));
      else bagHigh |= bagHigh + (1 << (6 * (symbol - 5)));
    }
    return { places, bagLow, bagHigh };
  }

  text(secret: number): string {
    const places = this.#words[secret * 3] as number;
    let code = "";
    for (let place = 0; place < this.variant.length; place++) {
      code += this.variant.guessSymbols.charAt((places >> (4 * place)) & 15);
    }
    return code;
  }

  outcome({ places, bagLow, bagHigh }: PackedCode, secret: number): number {
    const words = this.#words;
    const differing = (words[secret * 3] as number) ^ places;
    const sharedLow = (words[secret * 3 + 1] as number) & bagLow;
    const sharedHigh = (words[secret * 3 + 2] as number) & bagHigh;
    return this.#hasPegs
      ? pegOutcome(this.#length, places, differing, sharedLow, sharedHigh)
      : countOutcome(this.#length, differing, sharedLow, sharedHigh);
  }

  outcomeOf({ right, wrong, pegs }: Feedback): number {
    if (!pegs) return 7 * right + right + wrong;
    return [...pegs].reduce((outcome, peg) => 3 * outcome + "_WR".indexOf(peg), 0);
  }

  /** The secrets that would answer `guess` with `feedback`. */
  narrow(secrets: SecretSet, guess: string, feedback: Feedback): SecretSet {
    const [packed, wanted] = [this.pack(guess), this.outcomeOf(feedback)];
    const kept: number[] = [];
    for (let index = 0; index < secrets.length; index++) {
      const secret = secrets[index] as number;
      if (this.outcome(packed, secret) === wanted) kept.push(secret);
    }
    if (kept.length === 0) throw new Error("the feedback so far fits no secret");
    return Int32Array.from(kept);
  }
}

function countOutcome(length: number, differing: number, low: number, high: number): number {
  const pairs = differing | (differing >> 1);
  // The product adds up the six flags in its sixth group of four bits.
  const misses = (Math.imul((pairs | (pairs >> 2)) & 0x111111, 0x111111) >> 20) & 15;
  const sums = bitsPerNibble(low) + bitsPerNibble(high);
  const shared = (Math.imul(sums, 0x11111111) >> 28) & 15;
  return 7 * (length - misses) + shared;
}

function bitsPerNibble(word: number): number {
  const pairs = word - ((word >> 1) & 0x15555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
}

function pegOutcome(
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
