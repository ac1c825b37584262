import type { CodeRules } from "../rules/variants.ts";

/*
 * Scores one guess against any secret in three look-ups: `outcomes[left[a] | right[b]]`, where `a`
 * and `b` number the secret's two halves. So a table of 1,000 halves stands for a million secrets.
 *
 * A half's term has a bit for each place of the guess, set if one of the half's symbols pairs off
 * with the symbol there. Where the guess repeats a symbol, left halves take its places from the
 * first and right halves from the last, so they overlap only when the secret has copies to spare.
 * Above those bits, each side has three more for its symbols that are in the right place.
 */
export interface Scorer {
  readonly left: Uint16Array;
  readonly right: Uint16Array;
  readonly outcomes: Uint8Array;
}

/** A secret is the number `left half << HALF_BITS | right half`, so secrets sort as their text. */
export const HALF_BITS = 13;
export const HALF_MASK = (1 << HALF_BITS) - 1;

const EXACT_BITS = 3;

export type Side = "left" | "right";

/** Of an odd length, the left half takes the middle place. */
export function halfLength({ length }: CodeRules, side: Side): number {
  return side === "left" ? Math.ceil(length / 2) : Math.floor(length / 2);
}

export function score({ left, right, outcomes }: Scorer, secret: number): number {
  return outcomes[
    (left[secret >> HALF_BITS] as number) | (right[secret & HALF_MASK] as number)
  ] as number;
}

/** Counts each of `secrets` into `split`, and returns those with the wanted outcome, in order. */
export function siftList(
  scorer: Scorer,
  secrets: Int32Array,
  wanted: number,
  split: Int32Array,
): Int32Array {
  const kept = new Int32Array(secrets.length);
  let count = 0;
  for (let index = 0; index < secrets.length; index++) {
    const secret = secrets[index] as number;
    const outcome = score(scorer, secret);
    if (outcome === wanted) kept[count++] = secret;
    else (split[outcome] as number)++;
  }
  split[wanted] = count;
  return count === secrets.length ? secrets : kept.slice(0, count);
}

/** The outcome that each pair of terms makes. It is the same for every guess. */
export function outcomeTable(rules: CodeRules): Uint8Array {
  const { feedback, length } = rules;
  return new Uint8Array(1 << (length + 2 * EXACT_BITS)).map((_, term) => {
    const left = (term >> length) % (1 << EXACT_BITS);
    const right = term >> (length + EXACT_BITS);
    const exactPegs = left | (right << halfLength(rules, "left"));
    let outcome = feedback === "counts" ? length * (left + right) : 0;
    for (let place = 0; place < length; place++) {
      const paired = (term >> place) & 1;
      if (feedback === "counts") outcome += paired;
      else outcome = 3 * outcome + paired + ((exactPegs >> place) & 1);
    }
    return outcome;
  });
}

/** The term of every half on one side, in the order of their text. */
export function halfTerms(rules: CodeRules, guess: string, side: Side): Uint16Array {
  const { secretSymbols: symbols, feedback } = rules;
  const [length, isLeft] = [halfLength(rules, side), side === "left"];
  const firstPlace = isLeft ? 0 : rules.length - length;
  const terms = new Uint16Array(symbols.length ** length);
  // Halves grow from their last place, by putting each symbol before every ending so far.
  for (let place = length - 1, endings = 1; place >= 0; place--, endings *= symbols.length) {
    // Counts add up. Pegs must tell the places apart, so each has a bit of its own.
    const exact =
      (feedback === "pegs" ? 1 << place : 1) << (rules.length + (isLeft ? 0 : EXACT_BITS));
    // The first symbol goes last, because it overwrites the endings.
    for (let symbol = symbols.length - 1; symbol >= 0; symbol--) {
      const places = placesOf(guess, symbols.charAt(symbol));
      const bonus = (places >> (firstPlace + place)) & 1 ? exact : 0;
      for (let ending = 0; ending < endings; ending++) {
        const term = terms[ending] as number;
        const free = places & ~term;
        const taken = free & (isLeft ? -free : 0x80000000 >> Math.clz32(free));
        terms[symbol * endings + ending] = term + taken + bonus;
      }
    }
  }
  return terms;
}

function placesOf(guess: string, symbol: string): number {
  let places = 0;
  for (let at = guess.indexOf(symbol); at >= 0; at = guess.indexOf(symbol, at + 1))
    places |= 1 << at;
  return places;
}
