/** A long calculation that pauses every few milliseconds, so that its caller can give way. */
export type Work<Result> = Generator<void, Result>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
