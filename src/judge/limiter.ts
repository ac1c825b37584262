export type Limiter = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Runs tasks in the order given, `jobs` at a time. Once one has failed, no other starts. */
export function limiter(jobs: number): Limiter {
  const waiting: (() => void)[] = [];
  let running = 0;
  let failure: { error: unknown } | undefined;
  return async (task) => {
    if (running < jobs) running++;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      if (failure) throw failure.error;
      return await task();
    } catch (error) {
      failure ??= { error };
      throw error;
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
