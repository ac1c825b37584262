import { ApiClient } from "../../api/client.ts";
import type { MatchReport } from "../../api/matches.ts";
import type { Move } from "../../game/rules/feedback.ts";
import { drawIdempotencyKey, readKey } from "../../game/rules/identifiers.ts";
import type { GameStatus } from "../../game/rules/match.ts";
import { type ErrorCode, Refusal } from "../../game/rules/refusal.ts";
import type { VariantName } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { recall, remember } from "./storage.ts";

const TIMEOUT_SECONDS = 8;
/** The game went on in another tab, ran out of time, or was erased. */
const MOVED_ON: readonly ErrorCode[] = ["wrong_turn", "game_over", "unknown_game"];

export interface Identity {
  readonly player: string;
  readonly key: string;
}

/**
 * The browser's game of one variant: what the server has confirmed, and what is still to be sent.
 * Every request is safe to repeat, so after a failure `step` just carries on where it stopped.
 */
export class PracticeGame {
  /** Empty until the first guess, so that a visit alone costs the server nothing. */
  id: string;
  moves: Move[] = [];
  status: GameStatus = "live";
  secret: string | null = null;
  /** Guesses that the server has yet to answer, oldest first. */
  readonly waiting: string[] = [];
  /** Guesses given up unplayed, because the game had moved on. The page empties it. */
  readonly unplayed: string[] = [];
  isResigning = false;
  #isStale: boolean;
  /** Before the first waiting guess. If that was played just before a reload, the turn shows it. */
  #turnsPlayed: number;
  readonly #startKey = drawIdempotencyKey(secureRandom);

  constructor(private readonly variant: VariantName) {
    this.id = recall(variant);
    this.#isStale = this.id !== "";
    const [id, turn, ...guesses] = recall(`waiting.${variant}`, "tab").split(" ");
    if (id === this.id) this.waiting.push(...guesses);
    this.#turnsPlayed = this.waiting.length > 0 ? Number(turn) : 0;
  }

  queue(guess: string): void {
    if (this.waiting.length === 0) this.#turnsPlayed = this.moves.length;
    this.waiting.push(guess);
    this.#keepWaiting();
  }

  get isSettled(): boolean {
    return !this.#isStale && !this.isResigning && this.waiting.length === 0;
  }

  /** Makes the next request that is due. */
  async step(identity: Identity): Promise<void> {
    try {
      if (this.#isStale) await this.#read();
      else if (!this.id) await this.#start(identity);
      else if (this.waiting.length > 0) await this.#guess();
      else await this.#resign();
    } catch (error) {
      if (!(error instanceof Refusal && MOVED_ON.includes(error.code))) throw error;
      this.#dropPlans();
      this.#isStale = error.code !== "unknown_game";
      if (!this.#isStale) this.forget();
    } finally {
      this.#keepWaiting();
    }
  }

  forget(): void {
    // Another tab may have begun a game of its own by now.
    if (recall(this.variant) === this.id) remember(this.variant, "");
    this.id = "";
    this.moves = [];
  }

  async #start({ player, key }: Identity): Promise<void> {
    if (key && !readKey(key)) throw new Refusal("wrong_key", "this is not a key");
    const { id } = await client(key).call("POST /matches", {
      body: { player, games: 1, variant: this.variant, practice: true },
      idempotencyKey: this.#startKey,
    });
    this.id = id;
    remember(this.variant, id);
  }

  async #guess(): Promise<void> {
    const [guess = ""] = this.waiting;
    const { feedback, remaining } = await client().call("POST /matches/{id}/turns", {
      params: { id: this.id },
      body: { turn: this.moves.length + 1, guesses: [guess] },
    });
    if (feedback[0]) this.moves.push({ guess, ...feedback[0] });
    this.waiting.shift();
    this.#turnsPlayed++;
    // Only a read tells the ending and the secret.
    this.#isStale = remaining === 0;
  }

  async #resign(): Promise<void> {
    this.#adopt(await client().call("POST /matches/{id}/resign", { params: { id: this.id } }));
  }

  async #read(): Promise<void> {
    this.#adopt(await client().call("GET /matches/{id}", { params: { id: this.id } }));
  }

  #adopt({ results: [game] }: MatchReport): void {
    if (game) ({ moves: this.moves, status: this.status, secret: this.secret } = game);
    this.#isStale = false;
    while (this.waiting[0] && this.waiting[0] === this.moves[this.#turnsPlayed]?.guess) {
      this.waiting.shift();
      this.#turnsPlayed++;
    }
    if (this.status !== "live") this.#dropPlans();
    this.#turnsPlayed = this.moves.length;
  }

  #keepWaiting(): void {
    const kept = [this.id, this.#turnsPlayed, ...this.waiting];
    remember(`waiting.${this.variant}`, kept.join(" "), "tab");
  }

  #dropPlans(): void {
    this.unplayed.push(...this.waiting.splice(0));
    this.isResigning = false;
  }
}

/** It does not retry by itself: the page says what is wrong, and offers to. */
function client(token = ""): ApiClient {
  return new ApiClient({
    url: location.origin,
    token,
    timeoutSeconds: TIMEOUT_SECONDS,
    patienceSeconds: 0,
  });
}
