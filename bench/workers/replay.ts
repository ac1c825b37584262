import type { Env } from "../../src/server/router/env.ts";
import { tapD1 } from "../../test/support/d1-tap.ts";

type Request = (env: Env) => Promise<unknown>;
type Stub = Record<string, (...args: unknown[]) => Promise<unknown>>;

/**
 * Estimates a request's CPU time in the Worker itself. The request runs once for real, then
 * `repeats` times with D1's and the objects' answers replayed from memory, so that nothing is
 * waited for. Returns the milliseconds of each replay.
 */
export async function timeWithoutWaiting(
  env: Env,
  request: Request,
  repeats: number,
): Promise<number[]> {
  const answers: string[] = [];
  const times: number[] = [];
  for (let run = 0; run <= repeats; run++) times.push(await timeWith(answers, env, request));
  return times.slice(1);
}

/** Times a request that storage answers from `answers`. What is not there yet is asked and added. */
export async function timeWith(answers: string[], env: Env, request: Request): Promise<number> {
  let next = 0;
  // Answers are decoded afresh each time, as they would be off the wire.
  const answer = async <Value>(ask: () => Promise<Value>): Promise<Value> => {
    const index = next++;
    answers[index] ??= JSON.stringify(await ask());
    return JSON.parse(answers[index]);
  };
  const replayed =
    (objects: Env["MATCHES" | "CHORES"]) =>
    (name: string): Stub =>
      new Proxy<Stub>(
        {},
        {
          get:
            (_target, method: string) =>
            (...args: unknown[]) => {
              const sent = structuredClone(args);
              const stub = (): Stub => objects.getByName(name) as unknown as Stub;
              return answer(async () => stub()[method]?.(...sent));
            },
        },
      );

  const untap = tapD1(env.DB, answer);
  try {
    const startedAt = performance.now();
    const [MATCHES, CHORES] = [env.MATCHES, env.CHORES].map((objects) => ({
      getByName: replayed(objects),
    }));
    await request({ ...env, MATCHES, CHORES } as unknown as Env);
    // The clock may stand still until there has been I/O.
    await scheduler.wait(0);
    return performance.now() - startedAt;
  } finally {
    untap();
  }
}
