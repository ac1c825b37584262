/** A cache that holds no more than its capacity, and forgets what was used longest ago. */
export class RecentResults<Result> {
  /** A Map keeps the order of insertion, so the first is the least recently used. */
  readonly #results = new Map<string, Result>();
  #weight = 0;

  constructor(
    private readonly capacity: number,
    private readonly weigh: (result: Result) => number,
  ) {}

  get(key: string, workOut: () => Result): Result {
    const result = this.#results.get(key) ?? workOut();
    if (!this.#results.delete(key)) this.#weight += this.weigh(result);
    this.#results.set(key, result);
    for (const [oldKey, old] of this.#results) {
      if (this.#weight <= this.capacity) break;
      this.#results.delete(oldKey);
      this.#weight -= this.weigh(old);
    }
    return result;
  }
}
