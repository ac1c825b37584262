import { setImmediate as pause } from "node:timers/promises";
import { expect, it } from "vitest";
import { limiter } from "../../src/judge/limiter.ts";

it("keeps exactly so many tasks running", async () => {
  const limit = limiter(3);
  let running = 0;
  const task = async () => {
    const atStart = ++running;
    await pause();
    running--;
    return atStart;
  };
  expect(await Promise.all(Array.from({ length: 6 }, () => limit(task)))).toEqual([
    1, 2, 3, 3, 3, 3,
  ]);
});

it("starts nothing after a failure", async () => {
  const limit = limiter(1);
  const ends = await Promise.allSettled([
    limit(() => Promise.reject("full")),
    limit(async () => "ran"),
  ]);
  expect(ends.map(({ reason }) => reason)).toEqual(["full", "full"]);
});
