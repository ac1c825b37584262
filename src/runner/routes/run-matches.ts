import pLimit from "p-limit";
import type { GameReport } from "../../api/matches.ts";
import { parseSecrets } from "../../api/play/secrets.ts";
import type { PlayStore, Start } from "../../api/play/store.ts";
import { reportGames, reportMatch } from "../../api/report.ts";
import { drawSecret } from "../../game/rules/codes.ts";
import { drawId, parseId, parseName } from "../../game/rules/identifiers.ts";
import { gameStatus, guessesOf, isLive, type Match } from "../../game/rules/match.ts";
import { newMatch } from "../../game/rules/new-match.ts";
import { playGuess, playTurn, resign, type Step } from "../../game/rules/play.ts";
import { Refusal, unknownGame } from "../../game/rules/refusal.ts";
import { DAY_MS } from "../../game/rules/time.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import type { Program } from "../programs/program.ts";

const MOST_GAMES = 10_000;

/**
 * Plays a guess in a game whose secret is on a server. Gives a stand-in for that secret: any code
 * that would have given the same feedback so far.
 */
export type Relay = (guess: string) => Promise<string>;

/** The matches of one run of a program. The first games that it starts count, and the rest are spare. */
export class RunMatches {
  /** Whether the program is still getting on with the games that count. */
  onProgress: () => void = () => undefined;
  readonly #matches = new Map<string, Match>();
  /** For each match that has any, how many of its first games count. */
  readonly #counts = new Map<string, number>();
  readonly #byKey = new Map<string, Match>();
  readonly #unplayed: string[];
  /** So that a retry finds the move that it repeats, even while that is being relayed. */
  readonly #inOrder = pLimit(1);
  #started = 0;
  #hasFinishedSpare = false;

  /** There is a secret for each game that is to count. With a `relay` there is only one. */
  constructor(
    private readonly program: Program,
    secrets: readonly string[],
    private readonly relay?: Relay,
  ) {
    this.#unplayed = [...secrets];
  }

  get counted(): (GameReport & { readonly id: string })[] {
    return [...this.#counts].flatMap(([id, count]) =>
      reportGames(this.#find(id))
        .slice(0, count)
        .map((game) => ({ ...game, id })),
    );
  }

  get areOver(): boolean {
    if (this.#unplayed.length > 0) return false;
    return [...this.#counts].every(([id, count]) => {
      const match = this.#find(id);
      return match.games.slice(0, count).every((game) => gameStatus(match, game) !== "live");
    });
  }

  has(id: string): boolean {
    return this.#matches.has(id.toUpperCase());
  }

  /** `key` is the request's Idempotency-Key. */
  storeFor(key: string | undefined): PlayStore {
    const report = (match: Match): Step<string> => ({
      match,
      reply: JSON.stringify(reportMatch(match)),
    });
    return {
      start: async (start) => {
        const match = (key && this.#byKey.get(key)) || this.#start(start);
        if (key) this.#byKey.set(key, match);
        return { id: match.id, variant: this.program.variant.name, expiresAt: match.expiresAt };
      },
      guess: (id, guess, turn) =>
        this.#play(id, (match) => playGuess(match, guess, turn, Date.now())),
      turn: async (id, turn, guesses) =>
        JSON.stringify(await this.#play(id, (match) => playTurn(match, turn, guesses, Date.now()))),
      read: (id) => this.#play(id, report),
      resign: (id) => this.#play(id, (match) => report(resign(match, Date.now()))),
      replyFields: () => this.program.dialect.reply,
    };
  }

  #start(start: Start): Match {
    const { variant } = this.program;
    const player = parseName(start.player);
    const wanted = rulesOf(start.variant ?? variant.name);
    if (wanted.form !== variant.form) {
      const remedy = `this run plays ${variant.name}; give it --variant ${wanted.name}`;
      throw new Refusal("invalid_request", remedy);
    }
    if (this.#started > MOST_GAMES) throw new Refusal("rate_limited", "too many games");

    const chosen = start.secrets && parseSecrets(variant, start.secrets, start.games);
    const practice = Boolean(chosen || start.practice);
    const counted = practice ? [] : this.#unplayed.splice(0, start.games);
    const [id, startedAt] = [drawId(secureRandom), Date.now()];
    const times = { startedAt, expiresAt: startedAt + DAY_MS };
    const match = newMatch(
      { id, player, variant, event: null, practice, ...times },
      Array.from(
        { length: start.games },
        (_, index) => (chosen ?? counted)[index] ?? drawSecret(variant, secureRandom),
      ),
    );
    this.#started += start.games;
    if (counted.length > 0) this.#counts.set(id, counted.length);
    this.#keep(match);
    return match;
  }

  #play<Reply>(id: string, move: (match: Match) => Step<Reply>): Promise<Reply> {
    return this.#inOrder(async () => {
      const before = this.#find(id);
      let step = move(before);
      const [game, ...others] = before.games;
      const [played] = step.match.games;
      const guess = game && played && guessesOf(played)[guessesOf(game).length];
      if (guess && this.relay && this.#counts.has(before.id)) {
        step = move({
          ...before,
          games: [{ ...game, secret: await this.relay(guess) }, ...others],
        });
      }
      if (step.match !== before) this.#keep(step.match);
      return step.reply;
    });
  }

  #find(id: string): Match {
    const match = this.#matches.get(parseId(id));
    if (!match) throw unknownGame();
    return match;
  }

  /**
   * A program may take turns among all its games, or warm up on practice. But one that goes from
   * spare game to spare game has left a counted one behind, and must run out of time.
   */
  #keep(match: Match): void {
    this.#matches.set(match.id, match);
    if (this.#counts.has(match.id)) this.#hasFinishedSpare = false;
    else this.#hasFinishedSpare ||= !isLive(match);
    if (!this.#hasFinishedSpare) this.onProgress();
  }
}
