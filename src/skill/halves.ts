import { allCodes } from "../rules/codes.ts";
import type { Variant } from "../rules/variants.ts";
import { type PackedCode, pack } from "./packed-code.ts";
import type { Work } from "./work.ts";

/**
 * Tables of half codes, which stand in for a table of every secret: 1,000 rows, not 1,000,000.
 * A secret is the number `left << HALF_BITS | right`, so secrets sort as their text does.
 * A bag is a code's symbols without their order.
 */
export interface Halves {
  /** Symbols in one half. */
  readonly length: number;
  readonly texts: readonly string[];
  /** By half. */
  readonly places: Int32Array;
  readonly halfBag: Uint8Array;
  /** By half bag: the halves that spell it. */
  readonly spellings: readonly (readonly number[])[];
  /** By `left half bag << HALF_BAG_BITS | right half bag`: the bag of the whole code. */
  readonly wholeBag: Uint16Array;
  /** By whole bag. */
  readonly bagLow: Int32Array;
  readonly bagHigh: Int32Array;
}

export const HALF_BITS = 10;
export const HALF_BAG_BITS = 8;

const ROWS_BETWEEN_PAUSES = 32;

export function* buildHalves(variant: Variant): Work<Halves> {
  const length = variant.length / 2;
  const texts = allCodes({ ...variant, length });
  const halfBags = new Map<number, { text: string; spellings: number[] }>();
  texts.forEach((text, half) => {
    const key = bagKey(variant, text);
    const bag = halfBags.get(key) ?? { text, spellings: [] };
    bag.spellings.push(half);
    halfBags.set(key, bag);
  });
  const keys = [...halfBags.keys()];
  const bagTexts = Array.from(halfBags.values(), (bag) => bag.text);
  const spellings = Array.from(halfBags.values(), (bag) => bag.spellings);
  const halfBag = new Uint8Array(texts.length);
  spellings.forEach((halves, bag) => {
    for (const half of halves) halfBag[half] = bag;
  });

  const wholeBag = new Uint16Array(keys.length << HALF_BAG_BITS);
  const numbers = new Map<number, number>();
  const bags: PackedCode[] = [];
  for (let left = 0; left < keys.length; left++) {
    if (left % ROWS_BETWEEN_PAUSES === 0) yield;
    for (let right = 0; right <= left; right++) {
      const key = (keys[left] as number) + (keys[right] as number);
      let bag = numbers.get(key);
      if (bag === undefined) {
        bag = bags.push(pack(variant, `${bagTexts[left]}${bagTexts[right]}`)) - 1;
        numbers.set(key, bag);
      }
      wholeBag[(left << HALF_BAG_BITS) | right] = bag;
      wholeBag[(right << HALF_BAG_BITS) | left] = bag;
    }
  }
  yield;
  return {
    length,
    texts,
    places: Int32Array.from(texts, (text) => pack(variant, text).places),
    halfBag,
    spellings,
    wholeBag,
    bagLow: Int32Array.from(bags, (bag) => bag.bagLow),
    bagHigh: Int32Array.from(bags, (bag) => bag.bagHigh),
  };
}

/** Three bits count each symbol, so the key of a whole code is the sum of its halves' keys. */
function bagKey({ secretSymbols }: Variant, text: string): number {
  return [...text].reduce((key, symbol) => key + (1 << (3 * secretSymbols.indexOf(symbol))), 0);
}
