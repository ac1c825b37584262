import { expect, test } from "vitest";
import { api } from "../support/http.ts";
import { query } from "../support/storage.ts";
import { replaySteps, upgradeFrom } from "./replay.ts";

test.each(["aa8e143", "82f0d50"])(
  "the data of %s opens, plays on, and answers as it did",
  async (release) => {
    await upgradeFrom(release);
    expect(await replaySteps(release)).toEqual([]);
  },
);

test("the games that a stored event's close cut off are found, with their luck", async () => {
  await upgradeFrom("82f0d50");
  const [{ skill }] = await query(
    "SELECT score + luck AS skill FROM games WHERE player = 'Ada' AND status = 'won'",
  );
  const { standings } = (await api("/leaderboard?event=winter")).json;
  expect(standings.find(({ player }) => player === "Ada").form.value).toBeCloseTo(skill, 9);
});
