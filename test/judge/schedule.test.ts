import { expect, it } from "vitest";
import { Schedule } from "../../src/judge/schedule.ts";

it("lets games be played while every job is taken by an entry in long trials", async () => {
  const schedule = new Schedule(2, 5);
  let endTrials = () => undefined;
  const trials = new Promise((resolve) => {
    endTrials = resolve;
  });
  const slow = [1, 2].map(() => schedule.runOrStepAside(() => trials));
  await schedule.run(() => endTrials("after the game"));
  expect(await Promise.all(slow)).toEqual(["after the game", "after the game"]);
});
