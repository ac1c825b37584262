import { queuedMs } from "./activity.ts";

/** Most waits are over sooner than this, and need no look at the scheduler. */
const FIRST_LOOK_MS = 100;
/** A program that crowds itself out with threads must still run out of time. */
const MOST_STRETCH = 5;

/** A time limit that leaves out the time that a busy computer kept the program from running. */
export class Deadline {
  #startedAt = performance.now();
  #queuedAtStart: number | undefined;

  constructor(
    private readonly pid: number,
    private readonly seconds: number,
  ) {}

  restart(): void {
    this.#startedAt = performance.now();
    this.#queuedAtStart = undefined;
  }

  hasPassed(): boolean {
    const elapsed = performance.now() - this.#startedAt;
    const limit = this.seconds * 1000;
    if (elapsed < FIRST_LOOK_MS) return false;
    this.#queuedAtStart ??= queuedMs(this.pid);
    if (elapsed < limit) return false;
    const queued = Math.max(0, queuedMs(this.pid) - this.#queuedAtStart);
    return elapsed - queued >= limit || elapsed >= limit * MOST_STRETCH;
  }
}
