import { allCodes } from "../rules/codes.ts";
import { type Feedback, feedbackFor, type Move } from "../rules/feedback.ts";
import type { Variant, VariantName } from "../rules/variants.ts";
import { buildHalves, HALF_BAG_BITS, HALF_BITS, type Halves } from "./halves.ts";
import { type Clue, countFitting, listFitting, MOST_CLUES } from "./join.ts";
import {
  countMisses,
  countShared,
  outcomeOf,
  type PackedCode,
  pack,
  pegOutcome,
  RIGHT_WEIGHT,
} from "./packed-code.ts";
import { finish, type Work } from "./work.ts";

/** Secrets by their numbers in a CodeSpace. */
export type SecretSet = Int32Array;

/** How many secrets give each outcome of one guess. The last outcome is the win. */
export type Split = Int32Array;

const MOST_SECRETS_OF_SMALL = 2000;
const HALF_MASK = (1 << HALF_BITS) - 1;

const spaces = new Map<VariantName, CodeSpace>();

/** The variant's one CodeSpace, built on first use. */
export function* loadCodeSpace(variant: Variant): Work<CodeSpace> {
  const space = spaces.get(variant.name) ?? new CodeSpace(variant, yield* buildHalves(variant));
  spaces.set(variant.name, space);
  return space;
}

export function codeSpace(variant: Variant): CodeSpace {
  return finish(loadCodeSpace(variant));
}

/** Every secret of a variant, counted and scored fast. Tests hold it to the rules' scorer. */
export class CodeSpace {
  readonly size: number;
  /** The largest outcome. */
  readonly winningOutcome: number;
  readonly #halves: Halves;
  readonly #hasPegs: boolean;
  /** Every secret in order, where there are few enough to keep. */
  readonly #listed: SecretSet | undefined;

  constructor(
    readonly variant: Variant,
    halves: Halves,
  ) {
    const { texts, length } = halves;
    this.#halves = halves;
    this.#hasPegs = variant.feedback === "pegs";
    this.winningOutcome = outcomeOf(feedbackFor(variant, variant.example, variant.example));
    if (!variant.repeats || texts.length ** 2 <= MOST_SECRETS_OF_SMALL) {
      this.#listed = Int32Array.from(
        allCodes(variant),
        (code) =>
          (texts.indexOf(code.slice(0, length)) << HALF_BITS) | texts.indexOf(code.slice(length)),
      );
    }
    this.size = this.#listed?.length ?? texts.length ** 2;
  }

  /** Whether a bot can afford to try every code as its guess. */
  get isSmall(): boolean {
    return this.#listed !== undefined;
  }

  /** The secret at this index in the order of their text. */
  at(index: number): number {
    if (this.#listed) return this.#listed[index] as number;
    const halves = this.#halves.texts.length;
    return (Math.floor(index / halves) << HALF_BITS) | (index % halves);
  }

  /** Every secret, in order. */
  all(): SecretSet {
    const secrets = new Int32Array(this.size);
    for (let index = 0; index < secrets.length; index++) secrets[index] = this.at(index);
    return secrets;
  }

  text(secret: number): string {
    const { texts } = this.#halves;
    return `${texts[secret >> HALF_BITS]}${texts[secret & HALF_MASK]}`;
  }

  outcome(guess: PackedCode, secret: number): number {
    const { length, places, halfBag, wholeBag, bagLow, bagHigh } = this.#halves;
    const left = secret >> HALF_BITS;
    const right = secret & HALF_MASK;
    const differing =
      ((places[left] as number) | ((places[right] as number) << (4 * length))) ^ guess.places;
    const pair = ((halfBag[left] as number) << HALF_BAG_BITS) | (halfBag[right] as number);
    const bag = wholeBag[pair] as number;
    const low = (bagLow[bag] as number) & guess.bagLow;
    const high = (bagHigh[bag] as number) & guess.bagHigh;
    return this.#hasPegs
      ? pegOutcome(2 * length, guess.places, differing, low, high)
      : RIGHT_WEIGHT * (2 * length - countMisses(differing)) + countShared(low, high);
  }

  /** The secrets that fit all these moves, in no particular order. The caller may keep or sort them. */
  fitting(moves: readonly Move[]): SecretSet {
    const joined = this.#listed ? 0 : MOST_CLUES;
    const start =
      this.#listed?.slice() ?? listFitting(this.#halves, this.#clues(moves.slice(0, joined)));
    return moves
      .slice(joined)
      .reduce<SecretSet>((secrets, move) => this.narrow(secrets, move.guess, move), start);
  }

  /** Those of `secrets` that would answer `guess` with `feedback`, in the same order. */
  narrow(secrets: SecretSet, guess: string, feedback: Feedback): SecretSet {
    const [packed, wanted] = [pack(this.variant, guess), outcomeOf(feedback)];
    const kept = new Int32Array(secrets.length);
    let count = 0;
    for (let index = 0; index < secrets.length; index++) {
      const secret = secrets[index] as number;
      if (this.outcome(packed, secret) === wanted) kept[count++] = secret;
    }
    return kept.slice(0, count);
  }

  split(secrets: SecretSet, guess: string): Split {
    const packed = pack(this.variant, guess);
    const sizes = new Int32Array(this.winningOutcome + 1);
    for (let index = 0; index < secrets.length; index++) {
      (sizes[this.outcome(packed, secrets[index] as number)] as number)++;
    }
    return sizes;
  }

  /** The same as `split(fitting(moves), guess)`, and much faster while many secrets fit. */
  splitFitting(moves: readonly Move[], guess: string): Split {
    if (this.#listed || moves.length >= MOST_CLUES) return this.split(this.fitting(moves), guess);
    const sizes = new Int32Array(this.winningOutcome + 1);
    countFitting(this.#halves, this.#clues(moves), pack(this.variant, guess), sizes);
    return sizes;
  }

  #clues(moves: readonly Move[]): Clue[] {
    return moves.map(({ guess, right, wrong }) => ({
      guess: pack(this.variant, guess),
      right,
      shared: right + wrong,
    }));
  }
}
