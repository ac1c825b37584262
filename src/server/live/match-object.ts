import { DurableObject } from "cloudflare:workers";
import type { Json } from "../../api/play/store.ts";
import { reportMatch } from "../../api/report.ts";
import { isLive, type Match } from "../../game/rules/match.ts";
import { expireIfDue, playGuess, playTurn, resign, type Step } from "../../game/rules/play.ts";
import { Refusal, unknownGame } from "../../game/rules/refusal.ts";
import { type AudienceEnv, announce } from "../audience/announce.ts";
import { payerOf } from "../history/admission.ts";
import { type Database, openDatabase } from "../history/database.ts";
import { type RestoredMatch, restoreMatch } from "../history/restore.ts";
import { newsOfVoid, voidLostMatch } from "../history/voids.ts";
import { deal, type StartRequest, startedOf } from "./deal.ts";
import { Outbox } from "./outbox.ts";
import { type Outcome, toOutcome } from "./outcome.ts";
import { Store } from "./store.ts";

/** How long a notice waits for the archive that it brings about. Counting luck can take longer. */
const SETTLE_MS = 3000;

/**
 * Keeps one match, from its start until history has it. Old and new code meet during a deploy, so
 * these methods' arguments and replies may only grow.
 */
export class MatchObject extends DurableObject<AudienceEnv> {
  readonly #db: Database = openDatabase(this.env.DB);
  readonly #store = new Store(this.ctx.storage);
  readonly #outbox = new Outbox(this.#store, this.#db, (news) =>
    this.ctx.waitUntil(announce(this.env, news)),
  );
  #flushing: Promise<void> | undefined;

  /** Gives a Started, or null if the ID belongs to another match. */
  start(id: string, token: string, request: StartRequest): Promise<Outcome<string>> {
    return toOutcome("start", async () => {
      const { stored } = this.#store;
      if (stored) return stored.token === token ? this.#started() : JSON.stringify(null);
      const payer = payerOf(request);
      const pending = { match: deal(id, request), token, payer, admitted: false };
      const match = await this.#outbox.admit(pending, request);
      return JSON.stringify(match ? startedOf(match) : null);
    });
  }

  /** Gives the Started of a start that was sent before. */
  started(): Promise<Outcome<string>> {
    return toOutcome("start", () => this.#started());
  }

  guess(id: string, guess: string, turn: number | undefined): Promise<Outcome<string>> {
    return this.#play(id, (match, now) => asJson(playGuess(match, guess, turn, now)));
  }

  turn(id: string, turn: number, guesses: readonly unknown[]): Promise<Outcome<string>> {
    return this.#play(id, (match, now) => asJson(playTurn(match, turn, guesses, now)));
  }

  resign(id: string): Promise<Outcome<Json>> {
    return this.#play(id, (match, now, restored) => reportStep(resign(match, now), restored));
  }

  report(id: string): Promise<Outcome<Json>> {
    return this.#play(id, (match, _now, restored) => reportStep(match, restored));
  }

  /** Answers a notice: catches up with the match's row. Gives false while history is owed its end. */
  settle(id: string): Promise<Outcome<string>> {
    return toOutcome("settle", async () => {
      if (this.#store.stored) {
        await this.#outbox.catchUp();
        await Promise.race([this.#flushSoon(), scheduler.wait(SETTLE_MS)]);
      } else {
        const lost = await voidLostMatch(this.#db, id, Date.now());
        if (lost) await announce(this.env, newsOfVoid(lost));
      }
      const { stored } = this.#store;
      return JSON.stringify(!stored?.admitted || isLive(stored.match));
    });
  }

  override alarm(): Promise<void> {
    this.#store.alarmFired();
    return this.#outbox.flush();
  }

  async #started(): Promise<string> {
    const stored = await this.#outbox.afterAdmission();
    if (stored?.admitted) return JSON.stringify(startedOf(stored.match));
    throw new Refusal("unavailable", "the start was interrupted; send it again", stored ? 10 : 1);
  }

  #play<Reply extends Json>(
    id: string,
    move: (match: Match, now: number, restored?: RestoredMatch) => Step<Reply>,
  ): Promise<Outcome<Reply>> {
    return toOutcome("play", async () => {
      const now = Date.now();
      await this.#outbox.confirmExpiry(now);
      const { stored } = this.#store;
      if (!stored?.admitted) {
        const restored = await restoreMatch(this.#db, id);
        if (!restored) throw unknownGame();
        return move(restored.match, now, restored).reply;
      }

      // Nothing is awaited from here on, so no other request can come between the read and the write.
      let match = expireIfDue(stored.match, now);
      try {
        const step = move(match, now);
        match = step.match;
        return step.reply;
      } finally {
        // An expiry is saved even when the move is refused, because the refusal shows the secret.
        if (match !== stored.match) this.#outbox.post({ ...stored, match });
        // On every touch, in case the alarm has been lost.
        if (!isLive(match)) this.ctx.waitUntil(this.#flushSoon());
      }
    });
  }

  /** Lets the reply leave before the archive is built. Touches in the meantime share one flush. */
  #flushSoon(): Promise<void> {
    this.#flushing ??= scheduler
      .wait(0)
      .then(() => this.#outbox.flush())
      .finally(() => {
        this.#flushing = undefined;
      });
    return this.#flushing;
  }
}

function asJson({ match, reply }: Step<unknown>): Step<string> {
  return { match, reply: JSON.stringify(reply) };
}

function reportStep(match: Match, restored: RestoredMatch | undefined): Step<Json> {
  const report = reportMatch(match, restored?.luck);
  const json = JSON.stringify(restored?.playerHidden ? { ...report, player: null } : report);
  return { match, reply: new Blob([json]).stream() };
}
