import { LRUCache } from "lru-cache";
import { allCodes, hasRepeats } from "../rules/codes.ts";
import type { Move } from "../rules/feedback.ts";
import { type CodeRules, countSecrets } from "../rules/variants.ts";
import { siftJoined, splitAll } from "./join.ts";
import { outcomeOf } from "./outcome.ts";
import {
  HALF_BITS,
  HALF_MASK,
  halfLength,
  halfTerms,
  outcomeTable,
  type Scorer,
  type Side,
  siftList,
} from "./scorer.ts";

/** Secrets by their numbers in a CodeSpace. */
export type SecretSet = Int32Array;

/** How many secrets give each outcome of one guess. The last outcome is the win. */
export type Split = Int32Array;

/** What a guess does to some secrets: how it splits them, and those that give the wanted outcome. */
export interface Sifted {
  readonly split: Split;
  readonly kept: SecretSet;
}

/** With this many secrets or fewer, a bot can afford to try every code as its guess. */
export const MOST_SMALL_SECRETS = 10_000;

const BYTES_OF_HALF = 40;

/** Anyone may name any rules, so only the spaces used of late are kept. The largest takes 4 MB. */
const spaces = new LRUCache<string, CodeSpace>({
  max: 16,
  maxSize: 10_000_000,
  sizeCalculation: (space) => space.bytes,
});

/** Variants that differ only in their cap share one CodeSpace. */
export function codeSpace(rules: CodeRules): CodeSpace {
  const { length, secretSymbols, guessSymbols, repeats, feedback } = rules;
  const key = `${length} ${secretSymbols} ${guessSymbols} ${repeats} ${feedback}`;
  const known = spaces.get(key);
  if (known) return known;
  const space = new CodeSpace(rules, key);
  spaces.set(key, space);
  return space;
}

/** Every secret of a variant, counted and scored fast. Tests hold it to the rules' scorer. */
export class CodeSpace {
  readonly size: number;
  readonly isSmall: boolean;
  /** The largest outcome. */
  readonly winningOutcome: number;
  /** The halves that a scorer is made of, which is what making one costs. */
  readonly halves: number;
  readonly bytes: number;
  /** Every secret, where they are few or have no repeats. Elsewhere any two halves make a secret. */
  readonly listed: SecretSet | undefined;
  readonly #lefts: readonly string[];
  readonly #rights: readonly string[];
  readonly #outcomes: Uint8Array;

  constructor(
    readonly rules: CodeRules,
    readonly key: string,
  ) {
    const { length, repeats, feedback } = rules;
    const halvesOn = (side: Side): string[] =>
      allCodes({ ...rules, length: halfLength(rules, side), repeats: true });
    this.#lefts = halvesOn("left");
    this.#rights = halvesOn("right");
    this.#outcomes = outcomeTable(rules);
    this.size = countSecrets(rules);
    this.isSmall = this.size <= MOST_SMALL_SECRETS;
    this.winningOutcome = feedback === "pegs" ? 3 ** length - 1 : length * (length + 1);
    this.halves = this.#lefts.length + this.#rights.length;
    if (!repeats) this.listed = this.#listWithoutRepeats();
    else if (this.isSmall) this.listed = this.all();
    this.bytes =
      BYTES_OF_HALF * this.halves + this.#outcomes.length + (this.listed?.byteLength ?? 0);
  }

  /** The secret at this index in the order of their text. */
  at(index: number): number {
    if (this.listed) return this.listed[index] as number;
    const rights = this.#rights.length;
    return (Math.floor(index / rights) << HALF_BITS) | (index % rights);
  }

  /** Every secret, in order. The list may be shared: do not change it. */
  all(): SecretSet {
    if (this.listed) return this.listed;
    const secrets = new Int32Array(this.size);
    for (let index = 0; index < secrets.length; index++) secrets[index] = this.at(index);
    return secrets;
  }

  text(secret: number): string {
    return `${this.#lefts[secret >> HALF_BITS]}${this.#rights[secret & HALF_MASK]}`;
  }

  scorer(guess: string): Scorer {
    return {
      left: halfTerms(this.rules, guess, "left"),
      right: halfTerms(this.rules, guess, "right"),
      outcomes: this.#outcomes,
    };
  }

  /** The secrets that fit all these moves, in no particular order. */
  fitting(moves: readonly Move[]): SecretSet {
    const [opening, second, ...later] = moves;
    const narrow = (secrets: SecretSet, move: Move): SecretSet => this.narrow(secrets, move);
    if (!opening || !second || this.listed) return moves.reduce(narrow, this.all());
    return later.reduce(narrow, this.siftSecond(opening, second.guess, outcomeOf(second)).kept);
  }

  /** Those of `secrets` that fit the move, in the same order. */
  narrow(secrets: SecretSet, move: Move): SecretSet {
    return this.sift(secrets, move.guess, outcomeOf(move)).kept;
  }

  sift(secrets: SecretSet, guess: string, wanted: number): Sifted {
    const split = this.#emptySplit();
    return { split, kept: siftList(this.scorer(guess), secrets, wanted, split) };
  }

  /** Splits every secret of a variant that is not listed. */
  splitOpening(guess: string): Split {
    const split = this.#emptySplit();
    splitAll(this.scorer(guess), split);
    return split;
  }

  /** Sifts the secrets that an opening leaves in such a variant, and lists only those kept. */
  siftSecond(opening: Move, guess: string, wanted: number): Sifted {
    const split = this.#emptySplit();
    const first = { scorer: this.scorer(opening.guess), wanted: outcomeOf(opening) };
    return { split, kept: siftJoined(first, { scorer: this.scorer(guess), wanted }, split) };
  }

  #listWithoutRepeats(): SecretSet {
    const { secretSymbols } = this.rules;
    const symbolsIn = (half: string): number =>
      [...half].reduce((bits, symbol) => bits | (1 << secretSymbols.indexOf(symbol)), 0);
    const rights = this.#rights.flatMap((half, number) =>
      hasRepeats(half) ? [] : { number, symbols: symbolsIn(half) },
    );
    const secrets = new Int32Array(this.size);
    let count = 0;
    for (const [left, half] of this.#lefts.entries()) {
      if (hasRepeats(half)) continue;
      const taken = symbolsIn(half);
      for (const { number, symbols } of rights) {
        if ((taken & symbols) === 0) secrets[count++] = (left << HALF_BITS) | number;
      }
    }
    return secrets;
  }

  #emptySplit(): Split {
    return new Int32Array(this.winningOutcome + 1);
  }
}
