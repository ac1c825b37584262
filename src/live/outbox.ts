import { CHECKPOINT_MS } from "../budget/costs.ts";
import type { Application } from "../history/admission.ts";
import { archiveMatch, checkpointMatch } from "../history/archive.ts";
import type { Database } from "../history/database.ts";
import { cancelStart, recordStart } from "../history/start.ts";
import { logFailure } from "../platform/log.ts";
import { isLive, lastChangeAt, type Match } from "../rules/match.ts";
import { expireIfDue } from "../rules/play.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Store, Stored } from "./store.ts";

/** A start whose outcome is unknown can still land in D1 this long after it was sent. */
const START_DOUBT_MS = 60_000;
const SHORTEST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 600_000;

/**
 * Gets an object's match into history. While anything is stored an alarm is pending, and whatever
 * wakes the outbox, it works out what is owed from the stored state alone.
 */
export class Outbox {
  #queue: Promise<unknown> = Promise.resolve();
  /** Lost on a restart, which only repeats a checkpoint. */
  #turnsInHistory = 0;

  constructor(
    private readonly store: Store,
    private readonly db: Database,
  ) {}

  /** Returns the admitted match, or undefined if history already has its ID. */
  admit(pending: Stored, application: Application): Promise<Match | undefined> {
    // Stored first: if the object dies with the batch in flight, its alarm undoes the start.
    this.store.save(pending);
    this.store.wakeBy(Math.min(pending.match.startedAt + CHECKPOINT_MS, pending.match.expiresAt));
    return this.#inTurn(async () => {
      try {
        const player = await recordStart(this.db, pending.match, application);
        if (player === undefined) return await this.store.erase().then(() => undefined);
        const match = { ...pending.match, player };
        this.store.save({ ...pending, match, admitted: true });
        return match;
      } catch (error) {
        await (error instanceof Refusal ? this.store.erase() : this.#deliverOrRetry());
        throw error;
      }
    });
  }

  /** Saves a changed match, and makes sure that history will hear of it in time. */
  post(stored: Stored): void {
    this.store.save(stored);
    const { match } = stored;
    if (match.games.length > 1 && isLive(match)) return;
    this.store.wakeBy(Math.min(Date.now() + CHECKPOINT_MS, match.expiresAt));
  }

  flush(): Promise<void> {
    return this.#inTurn(() => this.#deliverOrRetry());
  }

  /** Lets the reply that ended a match leave before its archive is built. */
  flushAfterReply(): Promise<void> {
    return scheduler.wait(0).then(() => this.flush());
  }

  /** One write to history at a time. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  // Never throws: the platform drops an alarm after six failures, and we retry without end.
  async #deliverOrRetry(): Promise<void> {
    const { stored } = this.store;
    if (!stored) return;
    try {
      await (stored.admitted ? this.#deliver(stored) : this.#withdraw(stored.match));
    } catch (error) {
      logFailure("history write", error);
      this.#retryLater(this.store.stored?.match ?? stored.match);
    }
  }

  async #deliver(stored: Stored): Promise<void> {
    const match = expireIfDue(stored.match, Date.now());
    if (match !== stored.match) this.store.save({ ...stored, match });
    if (!isLive(match)) {
      await archiveMatch(this.db, match, stored.metered);
      return this.store.erase();
    }
    if (match.games.length === 1 && match.turnMs.length > this.#turnsInHistory) {
      await checkpointMatch(this.db, match);
      this.#turnsInHistory = match.turnMs.length;
    }
    // A guess that arrived during the checkpoint has already set an earlier alarm.
    this.store.wakeBy(match.expiresAt);
  }

  async #withdraw(match: Match): Promise<void> {
    const undone = await cancelStart(this.db, match);
    if (undone || Date.now() > match.startedAt + START_DOUBT_MS) return this.store.erase();
    this.#retryLater(match, CHECKPOINT_MS);
  }

  // The wait grows with the age of the news, so backing off needs no stored counter.
  #retryLater(match: Match, shortest = SHORTEST_RETRY_MS): void {
    const now = Date.now();
    const wait = Math.min(Math.max((now - lastChangeAt(match)) / 2, shortest), LONGEST_RETRY_MS);
    const retryAt = now + Math.round(wait);
    this.store.wakeBy(match.expiresAt > now ? Math.min(retryAt, match.expiresAt) : retryAt);
  }
}
