import { LRUCache } from "lru-cache";
import { formatFeedback, type Move } from "../rules/feedback.ts";
import type { CodeSpace, SecretSet, Sifted, Split } from "./code-space.ts";
import { outcomeOf } from "./outcome.ts";

/** Part of the stored format, like the guide's constants. */
const WORK_CAP = 2_000_000;

/** Effort is counted in secrets scored. These are what the other steps cost in that unit. */
const TURN_EFFORT = 3000;
const JOIN_EFFORT = 60_000;

/** Enough for every second turn of a bot that always opens the same way. */
const REMEMBERED_BYTES = 6_000_000;
const BYTES_OF_ENTRY = 600;

/** An opening keeps no list. */
type Turn = Pick<Sifted, "split"> & Partial<Sifted>;

/** The first two turns are most of the work, so every game with the same moves shares them. */
const earlyTurns = new LRUCache<string, Turn, () => Turn>({
  maxSize: REMEMBERED_BYTES,
  sizeCalculation: ({ kept }) => BYTES_OF_ENTRY + (kept?.byteLength ?? 0),
  memoMethod: (_key, _stale, { context: workOut }) => workOut(),
});

/** Follows one game from its start. The splits that it returns are shared: do not change them. */
export class Position {
  /** How many secrets fit the moves so far. */
  possible: number;
  effort = 0;
  readonly #space: CodeSpace;
  readonly #guesses = new Set<string>();
  #opening: Move | undefined;
  /** A large variant's secrets are listed only once two moves have thinned them. */
  #secrets: SecretSet | undefined;
  /** In long codes with no repeats, making a scorer outweighs a turn, so the cap counts it too. */
  readonly #extraWork: number;
  #workSoFar = 0;

  constructor(space: CodeSpace) {
    this.#space = space;
    this.possible = space.size;
    this.#secrets = space.listed;
    this.#extraWork = Math.max(0, space.halves - TURN_EFFORT);
  }

  /** Whether the next turn's luck counts. This is known before its feedback, so it adds no bias. */
  get isWithinCap(): boolean {
    return this.#workSoFar + this.possible <= WORK_CAP;
  }

  /** How a guess would split the possible secrets. */
  split(guess: string): Split {
    return this.#sift(guess, this.#space.winningOutcome).split;
  }

  /** Moves on a turn, and returns how its guess split the secrets. */
  play(move: Move): Split {
    const outcome = outcomeOf(move);
    const isRepeat = this.#secrets !== undefined && this.#guesses.has(move.guess);
    const { split, kept } = isRepeat ? this.#keepAll(outcome) : this.#sift(move.guess, outcome);
    this.#guesses.add(move.guess);
    this.#opening ??= move;
    this.#secrets = kept;
    this.#workSoFar += this.possible + this.#extraWork;
    this.possible = split[outcome] as number;
    return split;
  }

  /** A repeated guess splits nothing, and a stuck bot repeats one a hundred times. */
  #keepAll(outcome: number): Turn {
    const split = new Int32Array(this.#space.winningOutcome + 1);
    split[outcome] = this.possible;
    return { split, kept: this.#secrets };
  }

  #sift(guess: string, wanted: number): Turn {
    const [space, opening] = [this.#space, this.#opening];
    this.effort += TURN_EFFORT + this.#extraWork + (this.#secrets?.length ?? 0);
    if (this.#secrets) return space.sift(this.#secrets, guess, wanted);

    const turn = opening ? `${spellMoves([opening])}${guess} ${wanted}` : this.#repeats(guess);
    const context = (): Turn => {
      this.effort += JOIN_EFFORT;
      return opening
        ? space.siftSecond(opening, guess, wanted)
        : { split: space.splitOpening(guess) };
    };
    return earlyTurns.memo(`${space.key} ${turn}`, { context });
  }

  /** Only its pattern of repeats matters to an opening, and there are few patterns. */
  #repeats(guess: string): string {
    const copies = Array.from(
      this.#space.rules.secretSymbols,
      (symbol) => guess.split(symbol).length - 1,
    );
    return copies.sort().join();
  }
}

/** Names a position: games with the same moves, and only those, spell the same. */
export function spellMoves(moves: readonly Move[]): string {
  return moves.map((move) => `${move.guess} ${formatFeedback(move)};`).join("");
}
