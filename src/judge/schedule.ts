import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

/** Sound programs are mostly through their builds and trials by then. */
const TURN_MS = 10_000;

/** Runs `jobs` tasks at once, in the order that they were asked for. */
export class Schedule {
  readonly #limit: LimitFunction;
  readonly #aside: LimitFunction | undefined;

  constructor(
    jobs: number,
    private readonly turnMs = TURN_MS,
  ) {
    this.#limit = pLimit(jobs);
    // Only on Linux does a program's time limit leave out its waits for a core.
    this.#aside = jobs > 1 && process.platform === "linux" ? pLimit(jobs) : undefined;
  }

  /** Once a task has failed, those that wait never start. */
  run<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#limit(() =>
      task().catch((error) => {
        this.#limit.clearQueue();
        throw error;
      }),
    );
  }

  /** A task that outlasts its turn goes on beside the others, so that it holds none of them up. */
  async runOrStepAside<Result>(task: () => Promise<Result>): Promise<Result> {
    const { work } = await this.run(async () => {
      const work = task();
      const ended = Promise.allSettled([work]);
      await Promise.race([ended, this.#roomAside(ended)]);
      return { work };
    });
    return work;
  }

  async #roomAside(ended: Promise<unknown>): Promise<void> {
    await sleep(this.turnMs, undefined, { ref: false });
    return new Promise((hasRoom) => this.#aside?.(() => Promise.all([hasRoom(), ended])));
  }
}
