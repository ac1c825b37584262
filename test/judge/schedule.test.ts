import { expect, it, vi } from "vitest";
import { Schedule } from "../../src/judge/schedule.ts";

it("lets games be played while every job is taken by an entry in long trials", async () => {
  const schedule = new Schedule(2, 5);
  let endTrials = () => undefined;
  const trials = new Promise((resolve) => {
    endTrials = resolve;
  });
  const slow = [1, 2].map(() => schedule.runOrStepAside(() => trials));
  await schedule.run(async () => endTrials("after the game"));
  expect(await Promise.all(slow)).toEqual(["after the game", "after the game"]);
});

it("starts nothing more once a task has failed", async () => {
  const schedule = new Schedule(1);
  const failed = schedule.run(() => Promise.reject(new Error("no memory")));
  const next = vi.fn(async () => undefined);
  schedule.run(next);
  await expect(failed).rejects.toThrow("no memory");
  await schedule.run(async () => undefined);
  expect(next).not.toHaveBeenCalled();
});
