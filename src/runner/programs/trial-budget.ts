const SECONDS = 40;

/**
 * The time for one entry's trial games, shared by all the files that may be its program. Spending it
 * refuses nothing by itself: trials go on while they are getting somewhere.
 */
export class TrialBudget {
  #leftMs: number;
  #endsAt: number | undefined;

  constructor(seconds = SECONDS) {
    this.#leftMs = seconds * 1000;
  }

  get isSpent(): boolean {
    return this.#endsAt === undefined ? this.#leftMs <= 0 : performance.now() >= this.#endsAt;
  }

  /** One file's trials get `leastSeconds`, whatever the files before it have spent. */
  async spendOn<Result>(trials: () => Promise<Result>, leastSeconds: number): Promise<Result> {
    const startedAt = performance.now();
    this.#endsAt = startedAt + Math.max(this.#leftMs, leastSeconds * 1000);
    return trials().finally(() => {
      this.#leftMs -= performance.now() - startedAt;
      this.#endsAt = undefined;
    });
  }
}
