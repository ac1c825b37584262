import { expect, test } from "vitest";
import { CALLS, replayCalls, replaySteps, STEPS, upgradeFromRelease } from "./replay.ts";

test("today's code opens the release's data, plays on, and answers as the release did", async () => {
  await upgradeFromRelease();
  expect(await replaySteps(STEPS)).toEqual([]);
});

test("the release's SQL runs on the newest schema, and leaves the standings right", async () => {
  expect(await replayCalls(CALLS)).toEqual([]);
  const standings = STEPS.filter(({ title }) => title.endsWith("at the end"));
  expect(standings).toHaveLength(7);
  expect(await replaySteps(standings)).toEqual([]);
});
