import { formatFeedback, type Move } from "../rules/feedback.ts";
import type { CodeSpace, SecretSet, Split } from "./code-space.ts";
import { outcomeOf } from "./packed-code.ts";

/** Part of the stored format, like the guide's constants. */
const WORK_CAP = 2_000_000;
/** Above this, counting the secrets is quicker than listing them. */
const MOST_WORTH_LISTING = 20_000;
/** Later turns are listed whatever their size, because one list then serves them all. */
const COUNTED_TURNS = 3;
/** A join costs about as much as scoring this many secrets. */
const JOIN_EFFORT = 50_000;
const MOST_REMEMBERED = 4000;

/** Splits that took a join, shared by every game with the same moves. The oldest use goes first. */
const remembered = new Map<string, Split>();

/** Follows one game from its start, splitting the possible secrets in the cheapest way. */
export class Position {
  /** How many secrets fit the moves so far. */
  possible: number;
  /** The work done so far, in secrets scored. */
  effort = 0;
  readonly #space: CodeSpace;
  readonly #moves: Move[] = [];
  #secrets: SecretSet | undefined;
  #possibleSoFar = 0;

  constructor(space: CodeSpace) {
    this.#space = space;
    this.possible = space.size;
  }

  /** Whether the next turn's luck counts. This is known before its feedback, so it adds no bias. */
  get isWithinCap(): boolean {
    return this.#possibleSoFar + this.possible <= WORK_CAP;
  }

  /** Other games may share the result: do not change it. */
  split(guess: string): Split {
    if (this.#secrets) return this.#work(guess);
    const key = `${this.#space.variant.name} ${this.#spell(guess)}`;
    const split = remembered.get(key) ?? this.#work(guess);
    remembered.delete(key);
    remembered.set(key, split);
    if (remembered.size > MOST_REMEMBERED)
      remembered.delete(remembered.keys().next().value as string);
    return split;
  }

  /** `split` is that of the move's guess. */
  advance(move: Move, split: Split): void {
    const left = split[outcomeOf(move)] as number;
    if (this.#secrets && left < this.possible) {
      this.effort += this.possible;
      this.#secrets = this.#space.narrow(this.#secrets, move.guess, move);
    }
    this.#moves.push(move);
    this.#possibleSoFar += this.possible;
    this.possible = left;
  }

  #work(guess: string): Split {
    if (!this.#secrets) {
      this.effort += this.#space.isSmall ? this.#space.size : JOIN_EFFORT;
      if (this.#moves.length < COUNTED_TURNS && this.possible > MOST_WORTH_LISTING) {
        return this.#space.splitFitting(this.#moves, guess);
      }
      this.#secrets = this.#space.fitting(this.#moves);
    }
    this.effort += this.possible;
    return this.#space.split(this.#secrets, guess);
  }

  #spell(guess: string): string {
    if (this.#moves.length > 0) return spellMoves(this.#moves) + guess;
    // Only its pattern of repeats matters to an opening, and there are few patterns.
    return [...this.#space.variant.secretSymbols]
      .map((symbol) => guess.split(symbol).length - 1)
      .sort()
      .join("");
  }
}

/** Names a position: games with the same moves, and only those, spell the same. */
export function spellMoves(moves: readonly Move[]): string {
  return moves.map((move) => `${move.guess} ${formatFeedback(move)};`).join("");
}
