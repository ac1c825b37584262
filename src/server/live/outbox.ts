import type { MatchLuck } from "../../api/report.ts";
import { isLive, type Match } from "../../game/rules/match.ts";
import { expireIfDue, moveExpiry } from "../../game/rules/play.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { News } from "../audience/announce.ts";
import { CHECKPOINT_MS, checkpointedTurns } from "../budget/costs.ts";
import { kindOf } from "../failures.ts";
import type { StartTerms } from "../history/admission.ts";
import { archiveMatch, checkpointMatch, isUnplayedHandIn } from "../history/archive.ts";
import type { Database } from "../history/database.ts";
import { findOwnRow } from "../history/matches.ts";
import { cancelStart, recordStart } from "../history/start.ts";
import { logFailure } from "../log.ts";
import { luckOfMatch } from "./luck.ts";
import { retryTime } from "./retry.ts";
import type { Store, Stored } from "./store.ts";

/** A start whose outcome is unknown can still land in D1 this long after it was sent. */
const START_DOUBT_MS = 60_000;

/**
 * Gets an object's match into history. While anything is stored an alarm is pending, and whatever
 * wakes the outbox, it works out what is owed from the stored state alone.
 */
export class Outbox {
  #queue: Promise<unknown> = Promise.resolve();
  // These two are lost on a restart, which only repeats some work.
  #turnsInHistory = 0;
  /** An early close changes the expiry, and with it the guesses that count. */
  #luck: { expiresAt: number; games: MatchLuck } | undefined;

  constructor(
    private readonly store: Store,
    private readonly db: Database,
    private readonly announce: (news: News) => void,
  ) {}

  /** Returns the admitted match, or undefined if history already has its ID. */
  admit(pending: Stored, terms: StartTerms): Promise<Match | undefined> {
    // Stored first: if the object dies with the batch in flight, its alarm undoes the start.
    this.store.save(pending);
    this.store.wakeBy(Math.min(pending.match.startedAt + CHECKPOINT_MS, pending.match.expiresAt));
    return this.#inTurn(async () => {
      [this.#turnsInHistory, this.#luck] = [0, undefined];
      try {
        const player = await recordStart(this.db, pending.match, terms);
        if (player === undefined) return await this.store.erase().then(() => undefined);
        const match = { ...pending.match, player };
        this.store.save({ ...pending, match, admitted: true });
        if (match.games.length > 1) this.#announceChange(match);
        return match;
      } catch (error) {
        const isDefinite = error instanceof Refusal || kindOf(error) === "quota";
        await (isDefinite ? this.store.erase() : this.#deliverOrRetry());
        throw error;
      }
    });
  }

  /** What is stored, once any start that is on its way to history has its answer. */
  async afterAdmission(): Promise<Stored | undefined> {
    if (this.store.stored?.admitted === false) await this.#queue;
    return this.store.stored;
  }

  /** Saves a changed match, and makes sure that history will hear of it in time. */
  post(stored: Stored): void {
    this.store.save(stored);
    const { match } = stored;
    if (isLive(match) && match.turnMs.length > checkpointedTurns(match, stored.payer !== undefined))
      return;
    this.store.wakeBy(Math.min(Date.now() + CHECKPOINT_MS, match.expiresAt));
  }

  flush(): Promise<void> {
    return this.#inTurn(() => this.#deliverOrRetry());
  }

  /** Takes on what the organizer has done to the match's row: a rename, another close, an erasure. */
  async catchUp(): Promise<void> {
    const asked = await this.afterAdmission();
    if (!asked?.admitted) return;
    const row = await findOwnRow(this.db, asked.match);
    const { stored } = this.store;
    if (stored?.token !== asked.token) return;
    if (row?.status !== "live") return this.store.erase();
    const { player, event, practice, expiresAt } = row;
    const renamed = { ...stored.match, player, event: event || null, practice };
    const match = moveExpiry(renamed, Date.parse(expiresAt), Date.now());
    this.post({ ...stored, match });
    if (isLive(match)) this.store.wakeBy(match.expiresAt);
  }

  /** An event's close may have moved, with the notice still to come: ask before ending its match. */
  async confirmExpiry(now: number): Promise<void> {
    const match = this.store.stored?.match;
    if (match?.event && now >= match.expiresAt && isLive(match)) await this.catchUp();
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
      await (stored.admitted ? this.#deliver() : this.#withdraw(stored.match));
    } catch (error) {
      logFailure("history write", error);
      this.store.wakeBy(retryTime((this.store.stored ?? stored).match, kindOf(error), Date.now()));
    }
  }

  async #deliver(): Promise<void> {
    const now = Date.now();
    await this.confirmExpiry(now);
    const { stored } = this.store;
    if (!stored) return;
    const match = expireIfDue(stored.match, now);
    if (match !== stored.match) this.store.save({ ...stored, match });
    if (!isLive(match)) return this.#archive({ ...stored, match });
    // A single game's start is not worth announcing, until it turns out to be a slow one.
    if (match.games.length === 1 && this.#turnsInHistory === 0) this.#announceChange(match);
    if (match.games.length === 1 && match.turnMs.length > this.#turnsInHistory) {
      await checkpointMatch(this.db, match);
      this.#turnsInHistory = match.turnMs.length;
    }
    // A guess that arrived during the checkpoint has already set an earlier alarm.
    this.store.wakeBy(match.expiresAt);
  }

  async #archive({ match, payer }: Stored): Promise<void> {
    const { expiresAt } = match;
    if (this.#luck?.expiresAt !== expiresAt) {
      this.#luck = { expiresAt, games: await luckOfMatch(match) };
    }
    const player = await archiveMatch(this.db, match, this.#luck.games, payer);
    this.#announceChange({ ...match, player: player ?? match.player });
    if (player !== undefined) return this.store.erase();

    await this.catchUp();
    const { stored } = this.store;
    if (stored?.match.expiresAt === expiresAt) throw new Error("a live row refused its archive");
    if (stored) return this.#archive(stored);
  }

  async #withdraw(match: Match): Promise<void> {
    const undone = await cancelStart(this.db, match);
    if (undone) this.#announceChange(match);
    if (undone || Date.now() > match.startedAt + START_DOUBT_MS) return this.store.erase();
    this.store.wakeBy(retryTime(match, "storage", Date.now(), CHECKPOINT_MS));
  }

  #announceChange(match: Match): void {
    const { id, variant, event, player, practice } = match;
    const board = { variant: variant.name, event };
    if (!practice) this.announce({ board, player, match: id, isVoid: isUnplayedHandIn(match) });
  }
}
