// Whole finals, under the defaults, as an organizer would hold them.
import { expect, test } from "vitest";
import { miss, playOut, record, recordHonestly, times } from "../../support/games.ts";
import {
  ADMIN,
  admin,
  api,
  inMs,
  issueKeys,
  newgame,
  openEvent,
  standings,
  startGame,
  startMatch,
  turn,
} from "../../support/http.ts";
import {
  archived,
  blockNotices,
  captureLog,
  fireAlarm,
  overtake,
  query,
  secretsOf,
  skipAhead,
} from "../../support/storage.ts";

const MINUTE = 60_000;
const event = "final";
const amend = (changes) => admin("/events/final", changes, "PATCH");
const verdict = async () => (await api("/leaderboard?event=final")).json.verdict;
const read = async (id) => (await api(`/matches/${id}`)).json;

test("a 4x10-distinct final runs from keys to winner, with one order in the API, the CSV and SQL", async () => {
  const settings = { DEFAULT_VARIANT: "4X10-Distinct" };
  const keys = await issueKeys("Better", "Worse", "Absent");
  const body = {
    slug: event,
    games: 61,
    opensAt: inMs(-1000),
    closesAt: inMs(MINUTE * 60),
    entrants: Object.keys(keys),
  };
  expect((await api("/admin/events", { key: ADMIN, body, settings })).json).toMatchObject({
    variant: "4x10-distinct",
    rankBy: "skill",
    takesPlainStarts: true,
  });
  for (const [name, strategy] of [
    ["Better", "entropy"],
    ["Worse", "random"],
  ]) {
    const id = await startGame(`${name}/${keys[name]}?variant=4x10-distinct`);
    expect((await turn(id, 1, ["1123"])).code).toBe("invalid_guess");
    await playOut(id, [1]);
    await archived(id);
    await recordHonestly(name, strategy, 60, { key: keys[name], event });
  }
  await admin("/events/final/close", {});

  const rows = await standings("event=final");
  expect(rows).toMatchObject([{ games: 61 }, { games: 61 }, { player: "Absent", mean: 30 }]);
  expect(rows[0].skill).toBeLessThan(rows[1].skill);
  expect((await verdict()).headline).toBe(`${rows[0].player} won`);
  expect(rows).toMatchObject(await query("SELECT rank, player, mean FROM leaderboard"));
  expect((await api("/leaderboard?event=final&format=csv")).text).toContain(
    `\n1,${rows[0].player},`,
  );
});

test("SQL knows the worst score of any rules", async () => {
  for (const variant of ["3x3-cap7", "5x8-distinct-cap100", "2x2"]) {
    await openEvent({ slug: variant, variant, entrants: ["Ada"] });
  }
  expect(await query("SELECT mean FROM leaderboard")).toEqual([
    { mean: 30 },
    { mean: 8 },
    { mean: 101 },
  ]);
});

test("plain starts are off while a start must be a match, and on again after", async () => {
  await openEvent({ minMatch: 2 });
  const takes = async (changes) => (await amend(changes)).json.takesPlainStarts;
  expect([await takes({}), await takes({ minMatch: 1 }), await takes({ minMatch: 3 })]).toEqual([
    false,
    true,
    false,
  ]);
  expect([
    await takes({ minMatch: 1, takesPlainStarts: false }),
    await takes({ games: 9 }),
  ]).toEqual([false, false]);
});

test.each(["in time", "never"])(
  "a later close extends live matches, if its notice comes %s",
  async (when) => {
    captureLog();
    const { Ada: key } = await openEvent({ closesAt: inMs(10 * MINUTE) });
    const guessing = await startMatch({ player: "Ada", games: 2, event }, { key });
    const idle = await startGame("Ada", { key });
    if (when === "never") blockNotices();
    const { closesAt } = (await amend({ closesAt: inMs(30 * MINUTE) })).json;
    if (when === "in time") expect((await read(idle)).expiresAt).toBe(closesAt);

    skipAhead(20 * MINUTE);
    await fireAlarm(idle);
    await playOut(guessing, [1, 2]);
    expect(await read(idle)).toMatchObject({ status: "live", expiresAt: closesAt });

    await amend({ closesAt: inMs(600 * MINUTE) });
    skipAhead(101 * MINUTE);
    await fireAlarm(idle);
    await archived(idle);
    const { status, startedAt, endedAt } = await read(idle);
    expect([status, Date.parse(endedAt) - Date.parse(startedAt)]).toEqual([
      "expired",
      120 * MINUTE,
    ]);
    expect((await standings("event=final"))[0]).toMatchObject({ games: 3, wins: 2 });
  },
);

test("so is a match whose start the amendment overtakes", async () => {
  const { Ada: key } = await openEvent({ closesAt: inMs(10 * MINUTE) });
  const [{ text: id }] = await overtake(
    () => newgame("Ada", { key }),
    () => amend({ closesAt: inMs(30 * MINUTE) }),
  );
  skipAhead(20 * MINUTE);
  await playOut(id, [1]);
});

test.each([
  ["before any game ended", 0],
  ["after half had", 10],
])("a match cut off %s leaves no real lead, until it is voided", async (_title, won) => {
  const keys = await openEvent({ games: 20, variant: "4x6", rankBy: "mean" });
  await recordHonestly("Bob", "random", 20, { key: keys.Bob, event });
  const id = await startMatch({ player: "Ada", games: 20, event }, { key: keys.Ada });
  const secrets = await secretsOf(id);
  await turn(
    id,
    1,
    secrets.map((secret, index) => (index < won ? secret : miss(secret))),
  );
  await admin("/events/final/close", {});
  expect(await verdict()).toMatchObject({
    headline: "Bob won",
    answer: "Not a full comparison",
    reason: expect.stringContaining(`${20 - won} cut off`),
  });
  await admin(`/matches/${id}/void`, { reason: "Withdrew" });
  expect((await verdict()).answer).toBe("Unopposed");
});

test("a bot that was plainly worse before the close cut it off leaves the lead real", async () => {
  const keys = await openEvent({ games: 40, variant: "classic" });
  await recordHonestly("Bob", "knuth", 40, { key: keys.Bob, event });
  await record("Ada", [9, ...times(29, -1)], { key: keys.Ada, event });
  await startMatch({ player: "Ada", games: 10, event }, { key: keys.Ada });
  await admin("/events/final/close", {});
  expect(await verdict()).toMatchObject({
    certainty: "real",
    reason: expect.stringContaining("10 cut off"),
  });
});

test("the task's own address, under a claimed name, is told where the key goes", async () => {
  await issueKeys("B01");
  expect((await newgame("B01/1235678")).message).toContain("where the number 1235678 is");
  expect((await newgame("B01/mm_123")).code).toBe("wrong_key");
});
