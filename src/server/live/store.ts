import { DEFAULT_DAILY_BUDGET } from "../../api/settings.ts";
import type { Match } from "../../game/rules/match.ts";
import { rulesOf, type VariantName } from "../../game/rules/variants.ts";
import { StorageFailure } from "../failures.ts";
import type { Payer } from "../history/budget.ts";
import { logFailure } from "../log.ts";

/** The one value that an object stores. Later releases must go on reading it. */
export interface Stored {
  readonly match: Match;
  /** Tells a retry of the same start from another start that drew the same ID. */
  readonly token: string;
  /** Who pays for the match, if it counts against the daily budget. */
  readonly payer?: Payer;
  /** False until history has accepted the start. Nobody has the ID before then. */
  readonly admitted: boolean;
}

const KEY = "match";
const NO_ALARM = Number.POSITIVE_INFINITY;
/** An alarm this late is not coming: the platform drops one that a spent quota keeps failing. */
const LOST_ALARM_MS = 60_000;

/** Storage holds only the name of the rules. */
interface Written extends Omit<Stored, "match"> {
  readonly match: Omit<Match, "variant"> & { readonly variant: VariantName };
  /** Format 1 had this in place of `payer`, and no `chosen`. */
  readonly metered?: boolean;
}

function read({ metered, match, ...rest }: Written): Stored {
  const unknownPayer = { dailyBudget: DEFAULT_DAILY_BUDGET, address: "unknown" };
  return {
    ...rest,
    payer: rest.payer ?? (metered ? unknownPayer : undefined),
    match: { ...match, variant: rulesOf(match.variant), chosen: match.chosen ?? match.practice },
  };
}

/** An object's storage and alarm. The fields are copies, and may be lost at any moment. */
export class Store {
  #stored: Stored | undefined;
  /** NO_ALARM also when unknown, which costs at worst one needless write. */
  #alarmAt = NO_ALARM;

  constructor(private readonly storage: DurableObjectStorage) {
    const written = storage.kv.get<Written>(KEY);
    this.#stored = written && read(written);
  }

  get stored(): Stored | undefined {
    return this.#stored;
  }

  /** Synchronous, and the output gate holds every reply until the write is durable. */
  save(stored: Stored): void {
    const match = { ...stored.match, variant: stored.match.variant.name };
    try {
      this.storage.kv.put<Written>(KEY, { ...stored, match });
    } catch (cause) {
      throw new StorageFailure(cause);
    }
    this.#stored = stored;
  }

  /** Makes sure of an alarm at `time` or sooner. Setting one costs a row, so it only moves earlier. */
  wakeBy(time: number): void {
    const isLost = this.#alarmAt < Date.now() - LOST_ALARM_MS;
    if (!this.#stored || (time >= this.#alarmAt && !isLost)) return;
    // Not awaited, so it commits together with the save beside it.
    void this.#setAlarm(time);
  }

  alarmFired(): void {
    this.#alarmAt = NO_ALARM;
  }

  /** Only deleteAll() frees an object's storage. It removes the alarm too. */
  async erase(): Promise<void> {
    await this.storage.deleteAll().catch((cause: unknown) => {
      throw new StorageFailure(cause);
    });
    this.#stored = undefined;
    this.#alarmAt = NO_ALARM;
  }

  async #setAlarm(time: number): Promise<void> {
    this.#alarmAt = time;
    try {
      await this.storage.setAlarm(time);
    } catch (cause) {
      // The next request tries again, and failing that the sweep comes.
      this.#alarmAt = NO_ALARM;
      logFailure("alarm", new StorageFailure(cause));
    }
  }
}
