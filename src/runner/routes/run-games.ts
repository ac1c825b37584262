import { drawSecret } from "../../game/rules/codes.ts";
import { feedbackFor } from "../../game/rules/feedback.ts";
import { Refusal, unknownGame } from "../../game/rules/refusal.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { type Scorer, ServedGame } from "./served-game.ts";

const MOST_SPARE_GAMES = 10_000;

/** The games of one run of a program. The first that it starts count, and the rest are spare. */
export class RunGames {
  readonly counted: ServedGame[] = [];
  readonly #matches = new Map<string, ServedGame[]>();
  readonly #byKey = new Map<string, string>();
  #spares = 0;
  #hasFinishedSpare = false;

  constructor(
    readonly variant: Variant,
    /** One for each game that is to count. */
    private readonly scorers: readonly Scorer[],
    private readonly onProgress: () => void,
  ) {}

  get areOver(): boolean {
    return (
      this.counted.length === this.scorers.length && this.counted.every(({ isOver }) => isOver)
    );
  }

  /** Returns the ID of the new game or match. */
  start(count: number, terms: { isPractice: boolean; secret?: string; key?: string }): string {
    const known = terms.key && this.#byKey.get(terms.key);
    if (known) return known;
    if (this.#spares > MOST_SPARE_GAMES) throw new Refusal("rate_limited", "too many games");
    const games = Array.from({ length: count }, () => {
      const scorer = terms.isPractice ? undefined : this.scorers[this.counted.length];
      const game = new ServedGame(
        this.variant,
        scorer ?? this.#spareScorer(terms.secret),
        this.#noteProgress,
      );
      if (scorer) this.counted.push(game);
      this.#noteProgress(game);
      return game;
    });
    const id = games[0]?.id ?? "";
    this.#matches.set(id, games);
    if (terms.key) this.#byKey.set(terms.key, id);
    return id;
  }

  has(id: string): boolean {
    return this.#matches.has(id.toUpperCase());
  }

  find(id: string): ServedGame[] {
    const games = this.#matches.get(id.toUpperCase());
    if (!games) throw unknownGame();
    return games;
  }

  /**
   * A program may take turns among all its games, or warm up on practice. But one that goes from
   * spare game to spare game has left a counted one behind, and must run out of time.
   */
  readonly #noteProgress = (game: ServedGame): void => {
    const isCounted = this.counted.includes(game);
    if (isCounted) this.#hasFinishedSpare = false;
    else this.#hasFinishedSpare ||= game.isOver;
    if (!this.#hasFinishedSpare) this.onProgress();
  };

  #spareScorer(secret = drawSecret(this.variant, secureRandom)): Scorer {
    this.#spares++;
    return (guess) => feedbackFor(this.variant, secret, guess);
  }
}
