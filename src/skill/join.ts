import { HALF_BAG_BITS, HALF_BITS, type Halves } from "./halves.ts";
import { countMisses, countShared, type PackedCode, RIGHT_WEIGHT } from "./packed-code.ts";

/*
 * Finds the secrets that fit some clues by joining left halves to right halves. Shared symbols
 * depend on the bag alone, so most pairs of half bags are passed over whole. Right symbols add up
 * over the halves, so each half gets a `term`: three bits a clue, holding its own right symbols.
 */

export interface Clue {
  readonly guess: PackedCode;
  readonly right: number;
  readonly shared: number;
}

/** As many as fit a term. */
export const MOST_CLUES = 10;

/** The halves that no clue rules out, in runs: half bag `b` has `starts[b]` to `starts[b + 1]`. */
interface Side {
  readonly starts: Int32Array;
  readonly terms: Int32Array;
  readonly halves: Int32Array;
}

/** The secrets that fit, in no order. */
export function listFitting(tables: Halves, clues: readonly Clue[]): Int32Array {
  const [left, right] = [side(tables, clues, 0), side(tables, clues, 1)];
  const fits = fittingBags(tables, clues);
  const wanted = wantedTerm(clues);
  const halfBags = tables.spellings.length;
  const secrets: number[] = [];
  for (let leftBag = 0; leftBag < halfBags; leftBag++) {
    const [from, to] = [left.starts[leftBag] as number, left.starts[leftBag + 1] as number];
    for (let rightBag = 0; from < to && rightBag < halfBags; rightBag++) {
      if (!fits[tables.wholeBag[(leftBag << HALF_BAG_BITS) | rightBag] as number]) continue;
      const end = right.starts[rightBag + 1] as number;
      for (let b = right.starts[rightBag] as number; b < end; b++) {
        const lacking = wanted - (right.terms[b] as number);
        for (let a = from; a < to; a++) {
          if (left.terms[a] !== lacking) continue;
          secrets.push(((left.halves[a] as number) << HALF_BITS) | (right.halves[b] as number));
        }
      }
    }
  }
  return new Int32Array(secrets);
}

/** Adds to `sizes` how many of the secrets that fit give each outcome of `guess`. Lists none. */
export function countFitting(
  tables: Halves,
  clues: readonly Clue[],
  guess: PackedCode,
  sizes: Int32Array,
): void {
  // The guess takes a term's lowest three bits, as a clue that rules nothing out.
  const open = [{ guess, right: 2 * tables.length, shared: 0 }, ...clues];
  const [left, right] = [merge(side(tables, open, 0)), merge(side(tables, open, 1))];
  const fits = fittingBags(tables, clues);
  const wanted = wantedTerm(clues);
  const halfBags = tables.spellings.length;
  for (let leftBag = 0; leftBag < halfBags; leftBag++) {
    const [from, to] = [left.starts[leftBag] as number, left.starts[leftBag + 1] as number];
    for (let rightBag = 0; from < to && rightBag < halfBags; rightBag++) {
      const bag = tables.wholeBag[(leftBag << HALF_BAG_BITS) | rightBag] as number;
      if (!fits[bag]) continue;
      const shared = sharedWith(tables, bag, guess);
      const end = right.starts[rightBag + 1] as number;
      for (let b = right.starts[rightBag] as number; b < end; b++) {
        for (let a = from; a < to; a++) {
          const term = (left.terms[a] as number) + (right.terms[b] as number);
          if (term >> 3 !== wanted) continue;
          (sizes[RIGHT_WEIGHT * (term & 7) + shared] as number) +=
            (left.weights[a] as number) * (right.weights[b] as number);
        }
      }
    }
  }
}

function side({ spellings, places, length }: Halves, clues: readonly Clue[], which: 0 | 1): Side {
  const mask = (1 << (4 * length)) - 1;
  const starts = new Int32Array(spellings.length + 1);
  const [terms, halves] = [new Int32Array(places.length), new Int32Array(places.length)];
  let kept = 0;
  spellings.forEach((spelling, bag) => {
    for (const half of spelling) {
      let term = 0;
      for (let index = 0; index < clues.length && term >= 0; index++) {
        const clue = clues[index] as Clue;
        const guessed = (clue.guess.places >> (4 * length * which)) & mask;
        const right = length - countMisses(guessed ^ (places[half] as number));
        term = right > clue.right ? -1 : term | (right << (3 * index));
      }
      if (term < 0) continue;
      terms[kept] = term;
      halves[kept++] = half;
    }
    starts[bag + 1] = kept;
  });
  return { starts, terms, halves };
}

/** Halves with the same bag and term count alike, so one with a weight stands for them all. */
function merge(all: Side): Omit<Side, "halves"> & { weights: Int32Array } {
  const starts = new Int32Array(all.starts.length);
  const [terms, weights] = [new Int32Array(all.terms.length), new Int32Array(all.terms.length)];
  let kept = 0;
  for (let bag = 1; bag < starts.length; bag++) {
    for (let index = all.starts[bag - 1] as number; index < (all.starts[bag] as number); index++) {
      let at = starts[bag - 1] as number;
      while (at < kept && terms[at] !== all.terms[index]) at++;
      if (at === kept) terms[kept++] = all.terms[index] as number;
      (weights[at] as number)++;
    }
    starts[bag] = kept;
  }
  return { starts, terms, weights };
}

function fittingBags(tables: Halves, clues: readonly Clue[]): Uint8Array {
  const fits = new Uint8Array(tables.bagLow.length).fill(1);
  for (const { guess, shared } of clues) {
    for (let bag = 0; bag < fits.length; bag++) {
      if (fits[bag] && sharedWith(tables, bag, guess) !== shared) fits[bag] = 0;
    }
  }
  return fits;
}

function sharedWith({ bagLow, bagHigh }: Halves, bag: number, guess: PackedCode): number {
  return countShared(
    (bagLow[bag] as number) & guess.bagLow,
    (bagHigh[bag] as number) & guess.bagHigh,
  );
}

function wantedTerm(clues: readonly Clue[]): number {
  return clues.reduce((term, { right }, index) => term | (right << (3 * index)), 0);
}
