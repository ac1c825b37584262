import { normalizeCode, parseGuess } from "../../game/rules/codes.ts";
import type { Feedback, Move } from "../../game/rules/feedback.ts";
import { drawId } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { isWon } from "../programs/faults.ts";

/** Gives a guess its feedback, from a secret held here or from a server's match. */
export type Scorer = (guess: string) => Feedback | Promise<Feedback>;

/** A game that a program plays by the routes. Its secret may be on a server, so it keeps moves. */
export class ServedGame {
  readonly id = drawId(secureRandom);
  readonly startedAt = Date.now();
  readonly moves: Move[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly variant: Variant,
    private readonly score: Scorer,
    private readonly onMove: (game: ServedGame) => void,
  ) {}

  get isOver(): boolean {
    return isWon(this.variant, this.moves) || this.moves.length >= this.variant.guessCap;
  }

  /** Guesses take their turns in order, so that a retry finds the move that it repeats. */
  play(text: string, turn?: number): Promise<{ move: Move; turn: number }> {
    const played = this.#queue.then(() => this.#play(text, turn));
    this.#queue = played.catch(() => undefined);
    return played;
  }

  async #play(text: string, wanted?: number): Promise<{ move: Move; turn: number }> {
    const turn = wanted ?? this.moves.length + (isWon(this.variant, this.moves) ? 0 : 1);
    const earlier = this.moves[turn - 1];
    if (earlier?.guess === normalizeCode(text)) return { move: earlier, turn };
    if (this.isOver) throw new Refusal("game_over", "this game is over; start a new game");

    const guess = parseGuess(this.variant, text);
    const next = this.moves.length + 1;
    if (turn !== next) throw new Refusal("wrong_turn", `the next turn is ${next}`);
    const move = { ...(await this.score(guess)), guess };
    this.moves.push(move);
    this.onMove(this);
    return { move, turn };
  }
}
