import type { Match } from "../rules/match.ts";

/** The one value that an object stores. Later releases must go on reading it. */
export interface Stored {
  readonly match: Match;
  /** Tells a retry of the same start from another start that drew the same ID. */
  readonly token: string;
  /** Whether the match counts against the daily budget. */
  readonly metered: boolean;
  /** False until history has accepted the start. Nobody has the ID before then. */
  readonly admitted: boolean;
}

const KEY = "match";

/** An object's storage and alarm. The fields are copies, and may be lost at any moment. */
export class Store {
  #stored: Stored | undefined;
  /** Infinity when unknown, which costs at worst one needless write. */
  #alarmAt = Number.POSITIVE_INFINITY;

  constructor(private readonly storage: DurableObjectStorage) {
    this.#stored = storage.kv.get<Stored>(KEY);
  }

  get stored(): Stored | undefined {
    return this.#stored;
  }

  /** Synchronous, and the output gate holds every reply until the write is durable. */
  save(stored: Stored): void {
    this.storage.kv.put(KEY, stored);
    this.#stored = stored;
  }

  /** Makes sure of an alarm at `time` or sooner. Setting one costs a row, so it only moves earlier. */
  wakeBy(time: number): void {
    if (time >= this.#alarmAt) return;
    this.#alarmAt = time;
    // Not awaited, so it commits together with the save beside it.
    void this.storage.setAlarm(time);
  }

  alarmFired(): void {
    this.#alarmAt = Number.POSITIVE_INFINITY;
  }

  /** Only deleteAll() frees an object's storage. It removes the alarm too. */
  async erase(): Promise<void> {
    await this.storage.deleteAll();
    this.#stored = undefined;
    this.#alarmAt = Number.POSITIVE_INFINITY;
  }
}
