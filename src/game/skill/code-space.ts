import { allCodes } from "../rules/codes.ts";
import { feedbackFor, type Move } from "../rules/feedback.ts";
import type { Variant, VariantName } from "../rules/variants.ts";
import { siftJoined, splitAll } from "./join.ts";
import { outcomeOf } from "./outcome.ts";
import { HALF_BITS, HALF_MASK, halfTerms, outcomeTable, type Scorer, siftList } from "./scorer.ts";

/** Secrets by their numbers in a CodeSpace. */
export type SecretSet = Int32Array;

/** How many secrets give each outcome of one guess. The last outcome is the win. */
export type Split = Int32Array;

/** What a guess does to some secrets: how it splits them, and those that give the wanted outcome. */
export interface Sifted {
  readonly split: Split;
  readonly kept: SecretSet;
}

const LONGEST_SMALL_CODE = 4;

const spaces = new Map<VariantName, CodeSpace>();

/** The variant's one CodeSpace, built on first use. */
export function codeSpace(variant: Variant): CodeSpace {
  const space = spaces.get(variant.name) ?? new CodeSpace(variant);
  spaces.set(variant.name, space);
  return space;
}

/** Every secret of a variant, counted and scored fast. Tests hold it to the rules' scorer. */
export class CodeSpace {
  readonly size: number;
  /** The largest outcome. */
  readonly winningOutcome: number;
  readonly #halves: readonly string[];
  readonly #outcomes: Uint8Array;
  /** Every secret, where they are few. Elsewhere any two halves make a secret. */
  readonly #listed: SecretSet | undefined;

  constructor(readonly variant: Variant) {
    const length = variant.length / 2;
    const halves = allCodes({ ...variant, length, repeats: true });
    const number = (code: string): number =>
      (halves.indexOf(code.slice(0, length)) << HALF_BITS) | halves.indexOf(code.slice(length));
    if (variant.length <= LONGEST_SMALL_CODE)
      this.#listed = Int32Array.from(allCodes(variant), number);
    this.#halves = halves;
    this.#outcomes = outcomeTable(variant);
    this.size = this.#listed?.length ?? halves.length ** 2;
    this.winningOutcome = outcomeOf(feedbackFor(variant, variant.example, variant.example));
  }

  /** Whether a bot can afford to try every code as its guess. */
  get isSmall(): boolean {
    return this.#listed !== undefined;
  }

  /** The secret at this index in the order of their text. */
  at(index: number): number {
    if (this.#listed) return this.#listed[index] as number;
    const halves = this.#halves.length;
    return (Math.floor(index / halves) << HALF_BITS) | (index % halves);
  }

  /** Every secret, in order. */
  all(): SecretSet {
    const secrets = new Int32Array(this.size);
    for (let index = 0; index < secrets.length; index++) secrets[index] = this.at(index);
    return secrets;
  }

  text(secret: number): string {
    return `${this.#halves[secret >> HALF_BITS]}${this.#halves[secret & HALF_MASK]}`;
  }

  scorer(guess: string): Scorer {
    return {
      left: halfTerms(this.variant, guess, "left"),
      right: halfTerms(this.variant, guess, "right"),
      outcomes: this.#outcomes,
    };
  }

  /** The secrets that fit all these moves, in no particular order. */
  fitting(moves: readonly Move[]): SecretSet {
    const [opening, second, ...later] = moves;
    const narrow = (secrets: SecretSet, move: Move): SecretSet => this.narrow(secrets, move);
    if (!opening || !second || this.isSmall) return moves.reduce(narrow, this.all());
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

  /** Splits every secret of a large variant without listing any. */
  splitOpening(guess: string): Split {
    const split = this.#emptySplit();
    splitAll(this.scorer(guess), split);
    return split;
  }

  /** Sifts the secrets that an opening leaves in a large variant, and lists only those kept. */
  siftSecond(opening: Move, guess: string, wanted: number): Sifted {
    const split = this.#emptySplit();
    const first = { scorer: this.scorer(opening.guess), wanted: outcomeOf(opening) };
    return { split, kept: siftJoined(first, { scorer: this.scorer(guess), wanted }, split) };
  }

  #emptySplit(): Split {
    return new Int32Array(this.winningOutcome + 1);
  }
}
