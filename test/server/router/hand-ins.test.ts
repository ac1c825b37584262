import { expect, test } from "vitest";
import { playOut, times } from "../../support/games.ts";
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
  turn,
} from "../../support/http.ts";
import { archived, dumpDatabase, fireAlarm, query, skipAhead } from "../../support/storage.ts";

const HOUR = 3_600_000;
const event = "final";
const from = "203.0.113.7";
const handIn = (name, key, source, options) =>
  api(`/players/${name}/hand-ins`, { key, body: { language: "python", source }, ...options });
const own = async (name, key) => (await api(`/players/${name}/hand-ins`, { key })).json.handIns;
const entries = async () => (await admin("/events/final/entries")).json.entries;
const verdict = async () => (await api("/leaderboard?event=final")).json.verdict;
const playAs = (player, terms, options) =>
  api("/matches", { key: ADMIN, body: { player, games: 12, event, ...terms }, ...options });

/** Ada and Bob have handed in, Cy has not, and the deadline has passed. */
async function pastDeadline() {
  const times = { opensAt: inMs(HOUR), closesAt: inMs(48 * HOUR) };
  const keys = await openEvent({
    playsHandIns: true,
    games: 12,
    entrants: ["Ada", "Bob", "Cy"],
    ...times,
  });
  const hashes = {};
  for (const name of ["Ada", "Bob"])
    hashes[name] = (await handIn(name, keys[name], `# ${name}`)).json.sha256;
  skipAhead(HOUR + 1000);
  return { keys, hashes };
}

async function playEntry(player, lengths) {
  const { json } = await playAs(player);
  await playOut(json.id, lengths);
  await archived(json.id);
  return json.id;
}

test("a hand-in comes back as it was sent, to its key and the organizer alone", async () => {
  const { Ada, Bob } = await issueKeys("Ada", "Bob");
  const source = "\ufeff# 'é' \0 🎲\r\ndef choose(history): ...";
  await handIn("Ada", Ada, "# first");
  const { status, json } = await handIn("ada", Ada, source);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(source));
  expect([status, json.sha256]).toEqual([201, new Uint8Array(digest).toHex()]);
  expect(await own("Ada", Ada)).toMatchObject([
    { ...json, source, language: "python" },
    { source: "# first" },
  ]);
  expect(await own("Ada", ADMIN)).toHaveLength(2);
  expect((await api("/players/Ada/hand-ins")).code).toBe("key_required");
  expect((await api("/players/Ada/hand-ins", { key: Bob })).code).toBe("wrong_key");
  expect((await handIn("Ada", Bob, "#")).code).toBe("wrong_key");

  const { key } = (await api("/players", { body: { name: "Claimed" } })).json;
  expect((await handIn("Claimed", key, "#")).code).toBe("forbidden");
  expect((await handIn("Ada", Ada, " \n")).code).toBe("invalid_request");
  expect((await handIn("Ada", Ada, "é".repeat(32_769))).code).toBe("too_large");
});

test("the longest source of quotes makes a row that a backup can load, and pages stay small", async () => {
  const names = times(8, "Bot").map((name, index) => name + (index + 10));
  const keys = await openEvent({ entrants: names, opensAt: inMs(60_000) });
  const source = "'\n".repeat(32_768);
  for (const name of names) expect((await handIn(name, keys[name], source)).status).toBe(201);
  const [row] = await query("SELECT * FROM hand_ins LIMIT 1");
  expect(JSON.stringify(row).replaceAll("'", "''").length).toBeLessThan(100_000);

  const first = (await admin("/events/final/hand-ins")).json;
  const second = (await admin(`/events/final/hand-ins?cursor=${first.next}`)).json;
  expect([...first.handIns, ...second.handIns].map(({ player }) => player)).toEqual(names);
  expect([second.handIns[0].source, second.next]).toEqual([source, null]);
  expect((await admin("/events/final/hand-ins?player=bot12")).json.handIns).toMatchObject([
    { player: "Bot12" },
  ]);
});

test("no flood of late hand-ins pushes out the one that counts, and a spent budget refuses none", async () => {
  const { keys, hashes } = await pastDeadline();
  const late = () => handIn("Ada", keys.Ada, "# late", { from, settings: { DAILY_BUDGET: 1 } });
  for (let count = 0; count < 15; count++) expect((await late()).status).toBe(201);
  expect((await own("Ada", keys.Ada)).map(({ source }) => source)).toEqual([
    ...times(10, "# late"),
    "# Ada",
  ]);
  expect((await admin("/events/final/hand-ins")).json.handIns).toMatchObject([
    { player: "Ada", source: "# Ada", sha256: hashes.Ada },
    { player: "Bob" },
  ]);
  expect(await entries()).toMatchObject([
    { handIn: { sha256: hashes.Ada }, lateAt: expect.any(String) },
    { lateAt: null },
    { player: "Cy", handIn: null },
  ]);

  await query("UPDATE hand_ins SET of_day = 100");
  const before = await dumpDatabase();
  expect((await late()).code).toBe("rate_limited");
  expect(await dumpDatabase()).toBe(before);
  skipAhead(24 * HOUR);
  expect((await late()).status).toBe(201);
});

test("hand-ins follow a rename, outlast a new key and a cancelled event, and go with an erasure", async () => {
  await pastDeadline();
  await admin("/players/Ada", { name: "Robo" }, "PATCH");
  await admin("/events/final", undefined, "DELETE");
  expect(await own("Robo", (await issueKeys("Robo")).Robo)).toMatchObject([{ source: "# Ada" }]);
  await admin("/players/Robo", undefined, "DELETE");
  expect(await query("SELECT player FROM hand_ins")).toEqual([{ player: "Bob" }]);
});

test("only the organizer starts its matches, each with the hand-in that counts, and none twice", async () => {
  const { keys, hashes } = await pastDeadline();
  expect((await newgame("Ada?event=final", { key: keys.Ada })).code).toBe("forbidden");
  const plain = await startGame("Ada", { key: keys.Ada });
  expect((await api(`/matches/${plain}`)).json).toMatchObject({ event: null, sha256: null });
  expect((await playAs("Cy")).message).toContain("no hand-in");
  expect((await playAs("Ada", { sha256: hashes.Bob })).code).toBe("invalid_request");
  expect((await playAs("Ada", { event: null })).code).toBe("wrong_key");

  const once = { headers: { "Idempotency-Key": "the same for both" } };
  const { id } = (await playAs("Ada", { sha256: hashes.Ada }, once)).json;
  expect((await playAs("Ada", { sha256: hashes.Ada }, once)).json.id).toBe(id);
  expect((await playAs("Ada")).code).toBe("entry_used");
  expect((await playAs("Bob", {}, once)).json.id).not.toBe(id);
  expect((await entries())[0]).toMatchObject({ started: 12, live: [id] });

  await playOut(id, times(12, 2));
  await archived(id);
  expect((await api(`/matches/${id}`)).json.sha256).toBe(hashes.Ada);
  expect(await query("SELECT DISTINCT sha256 FROM games WHERE id = ?", id)).toEqual([
    { sha256: hashes.Ada },
  ]);
});

test("an organizer's computer that sleeps, even through the close, costs an entrant nothing", async () => {
  await pastDeadline();
  await playEntry("Bob", [9, ...times(11, -1)]);
  const { id } = (await playAs("Ada")).json;
  skipAhead(24 * HOUR);
  expect((await turn(id, 1, times(12, "000000"))).status).toBe(200);

  skipAhead(24 * HOUR);
  await fireAlarm(id);
  await archived(id);
  expect(await verdict()).toMatchObject({
    answer: "Not a full comparison",
    reason: expect.stringContaining("Ada"),
  });
  await admin("/events/final", { closesAt: inMs(HOUR) }, "PATCH");
  await playEntry("Ada", times(12, 1));
  expect((await standings("event=final"))[0]).toMatchObject({ player: "Ada", games: 12, mean: 1 });
});

test("exact scores settle a result in the API, the CSV and SQL alike, until a void", async () => {
  const { hashes } = await pastDeadline();
  const record = (scores) =>
    admin("/events/final/exact-scores", {
      scores: Object.entries(scores).map(([player, score]) => ({
        player,
        score,
        sha256: hashes[player],
      })),
    });
  await playEntry("Ada", times(12, 6, 7));
  const bobs = await playEntry("Bob", times(12, 7, 8));
  await admin("/events/final/close", {});
  expect((await record({ Ada: 31 })).code).toBe("invalid_request");

  await record({ Ada: 7.001, Bob: 7 });
  const exact = [
    { rank: 1, player: "Bob", mean: 7, high: 7, skill: 7 },
    { rank: 2, player: "Ada", mean: 7.001 },
    { rank: 3, player: "Cy" },
  ];
  expect(await standings("event=final")).toMatchObject(exact);
  expect(await query("SELECT * FROM leaderboard")).toMatchObject(exact);
  expect((await api("/leaderboard?event=final&format=csv")).text).toMatch(/\n1,Bob,.*,1\r/);
  expect(await verdict()).toMatchObject({
    headline: "Bob won",
    certainty: "real",
    reason: expect.stringContaining("0.001 fewer"),
  });

  await record({ Ada: 7 });
  expect(await verdict()).toMatchObject({
    headline: "Ada and Bob are tied",
    answer: "The tie is exact",
  });
  await admin(`/matches/${bobs}/void`, { reason: "Copied" });
  expect((await standings("event=final"))[1]).toMatchObject({
    player: "Bob",
    exact: false,
    mean: 30,
  });
});

test("a slip's code gives its name and key, however it is typed, until there is a new one", async () => {
  const issue = async () => (await admin("/keys", { names: ["Ada"], codes: true })).json.keys[0];
  const signIn = (code) => api("/sign-in", { body: { code } });
  const { code, key } = await issue();
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  const typed = ` ${code.toLowerCase().replace("-", " ").replace("-", "–").replaceAll("0", "o").replaceAll("1", "l")}`;
  expect((await signIn(typed)).json).toEqual({ name: "Ada", key });
  await startGame("Ada", { key });
  expect(await dumpDatabase()).not.toContain(code);
  expect((await signIn(code.slice(1))).code).toBe("invalid_request");
  await issue();
  expect((await signIn(code)).code).toBe("wrong_key");
});

test("an entry that loses every game is told from one that never guessed", async () => {
  await pastDeadline();
  await playEntry("Ada", times(12, -2));
  await playEntry("Bob", times(12, -1));
  expect((await entries()).map(({ guessed }) => guessed)).toEqual([true, false, false]);
});
