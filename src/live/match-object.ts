import { DurableObject } from "cloudflare:workers";
import { reportMatch } from "../contract/report.ts";
import type { Application } from "../history/admission.ts";
import { type Database, openDatabase } from "../history/database.ts";
import { restoreMatch } from "../history/restore.ts";
import type { Env } from "../http/env.ts";
import { secureRandom } from "../platform/secure-random.ts";
import { drawSecret } from "../rules/codes.ts";
import { requireOpen } from "../rules/events.ts";
import { isLive, type Match } from "../rules/match.ts";
import { expireIfDue, playGuess, playTurn, resign, type Step } from "../rules/play.ts";
import { Refusal, unknownGame } from "../rules/refusal.ts";
import { VARIANTS } from "../rules/variants.ts";
import { Outbox } from "./outbox.ts";
import { type JsonStream, type JsonText, type Outcome, toOutcome } from "./outcome.ts";
import { Store } from "./store.ts";

export interface StartRequest extends Application {
  readonly lifetimeSeconds: number;
  /** Chosen secrets, for practice. */
  readonly secrets: readonly string[] | null;
}

export interface Started {
  readonly id: string;
  readonly expiresAt: number;
}

/**
 * Keeps one match, from its start until history has it. Old and new code meet during a deploy, so
 * these methods' arguments and replies may only grow.
 */
export class MatchObject extends DurableObject<Env> {
  readonly #db: Database = openDatabase(this.env.DB);
  readonly #store = new Store(this.ctx.storage);
  readonly #outbox = new Outbox(this.#store, this.#db);

  /** Gives a Started, or null if the ID belongs to another match. */
  start(id: string, token: string, request: StartRequest): Promise<Outcome<JsonText>> {
    return toOutcome("start", async () => {
      const { stored } = this.#store;
      if (stored && stored.token !== token) return JSON.stringify(null);
      if (stored && !stored.admitted) {
        throw new Refusal("unavailable", "the start was interrupted and is being undone", 10);
      }
      const match =
        stored?.match ??
        (await this.#outbox.admit(
          { match: deal(id, request), token, metered: request.dailyBudget > 0, admitted: false },
          request,
        ));
      return JSON.stringify(match ? ({ id, expiresAt: match.expiresAt } satisfies Started) : null);
    });
  }

  guess(id: string, guess: string, turn: number | undefined): Promise<Outcome<JsonText>> {
    return this.#play(id, (match, now) => asJson(playGuess(match, guess, turn, now)));
  }

  turn(id: string, turn: number, guesses: readonly unknown[]): Promise<Outcome<JsonText>> {
    return this.#play(id, (match, now) => asJson(playTurn(match, turn, guesses, now)));
  }

  resign(id: string): Promise<Outcome<JsonStream>> {
    return this.#play(id, (match, now, hidden) => reportStep(resign(match, now), hidden));
  }

  report(id: string): Promise<Outcome<JsonStream>> {
    return this.#play(id, (match, _now, hidden) => reportStep(match, hidden));
  }

  override alarm(): Promise<void> {
    this.#store.alarmFired();
    return this.#outbox.flush();
  }

  #play<Reply extends JsonText | JsonStream>(
    id: string,
    move: (match: Match, now: number, playerHidden: boolean) => Step<Reply>,
  ): Promise<Outcome<Reply>> {
    return toOutcome("play", async () => {
      const now = Date.now();
      const { stored } = this.#store;
      if (!stored?.admitted) {
        const restored = await restoreMatch(this.#db, id);
        if (!restored) throw unknownGame();
        return move(restored.match, now, restored.playerHidden).reply;
      }

      // Nothing is awaited from here on, so no other request can come between the read and the write.
      let match = expireIfDue(stored.match, now);
      try {
        const step = move(match, now, false);
        match = step.match;
        return step.reply;
      } finally {
        // An expiry is saved even when the move is refused, because the refusal shows the secret.
        if (match !== stored.match) {
          this.#outbox.post({ ...stored, match });
          if (!isLive(match)) this.ctx.waitUntil(this.#outbox.flushAfterReply());
        }
      }
    });
  }
}

// The clock starts here and not in the Worker: first reaching an object can take a while.
function deal(id: string, request: StartRequest): Match {
  const { player, variant, event, practice, games, secrets, lifetimeSeconds } = request;
  const startedAt = Date.now();
  const closesAt = event ? Date.parse(event.closesAt) : Number.POSITIVE_INFINITY;
  if (event) requireOpen(event, startedAt);
  return {
    id,
    player,
    variant,
    event: event?.slug ?? null,
    practice,
    startedAt,
    expiresAt: Math.min(startedAt + lifetimeSeconds * 1000, closesAt),
    turnMs: [],
    games: Array.from({ length: games }, (_, index) => ({
      secret: secrets?.[index] ?? drawSecret(VARIANTS[variant], secureRandom),
      guesses: "",
    })),
  };
}

function asJson({ match, reply }: Step<unknown>): Step<JsonText> {
  return { match, reply: JSON.stringify(reply) };
}

function reportStep(match: Match, playerHidden: boolean): Step<JsonStream> {
  const report = reportMatch(match);
  const json = JSON.stringify(playerHidden ? { ...report, player: null } : report);
  return { match, reply: new Blob([json]).stream() };
}
