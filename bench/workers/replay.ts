import type { Env } from "../../src/http/env.ts";
import { tapD1 } from "./d1-tap.ts";

/**
 * Estimates a request's CPU time in the Worker itself. The request runs once for real, then
 * `repeats` times with D1's and the objects' answers replayed from memory, so that nothing is
 * waited for. Returns the milliseconds of each replay.
 */
export async function timeWithoutWaiting(
  env: Env,
  request: (env: Env) => Promise<unknown>,
  repeats: number,
): Promise<number[]> {
  const answers: (() => unknown)[] = [];
  let next = 0;
  const answer = async <Value>(
    ask: () => Promise<Value>,
    keep: (value: Value) => () => Value,
  ): Promise<Value> => {
    const index = next++;
    answers[index] ??= keep(await ask());
    return answers[index]() as Value;
  };

  // Answers are decoded afresh each time, as they would be off the wire.
  const untap = tapD1(env.DB, (send) =>
    answer(send, (value) => {
      const json = JSON.stringify(value);
      return () => JSON.parse(json);
    }),
  );
  type Stub = Record<string, (...args: unknown[]) => Promise<unknown>>;
  const getByName = (name: string): Stub =>
    new Proxy<Stub>(
      {},
      {
        get:
          (_target, method: string) =>
          (...args: unknown[]) => {
            const sent = structuredClone(args);
            const stub = (): Stub => env.MATCHES.getByName(name) as unknown as Stub;
            const ask = async (): Promise<unknown> => stub()[method]?.(...sent);
            return answer(ask, (value) => () => structuredClone(value));
          },
      },
    );
  const replaying = { ...env, MATCHES: { getByName } } as unknown as Env;

  const times: number[] = [];
  try {
    for (let run = 0; run <= repeats; run++) {
      next = 0;
      const startedAt = performance.now();
      await request(replaying);
      // The clock may stand still until there has been I/O.
      await scheduler.wait(0);
      times.push(performance.now() - startedAt);
    }
  } finally {
    untap();
  }
  return times.slice(1);
}
