import { abortAllDurableObjects } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { startMatch as startWithIds } from "../../../src/server/live/client.ts";
import { playOut, record } from "../../support/games.ts";
import { api, play, resign, startGame, startMatch, turn } from "../../support/http.ts";
import {
  archived,
  captureLog,
  eventually,
  fireAlarm,
  inspect,
  objectOf,
  query,
  skipAhead,
  takeD1Down,
} from "../../support/storage.ts";

const REQUEST = {
  player: "Bot",
  variant: "digits",
  games: 1,
  practice: false,
  event: null,
  keyHash: null,
  registrationClosed: false,
  dailyBudget: 0,
  lifetimeSeconds: 60,
  secrets: null,
};

test("a game goes on after its object restarts", async () => {
  const id = await startGame("Bot?secret=126588");
  const first = await play(id, "123456");
  await abortAllDurableObjects();
  expect((await play(id, "123456?turn=1")).text).toBe(first.text);
  expect((await play(id, "126588")).text).toMatch(/^6 0 2 /);
});

test("a live game's guesses are due in history within 10 seconds, each time", async () => {
  const id = await startGame("Bot?secret=126588");
  for (const count of [1, 2]) {
    await play(id, "123456");
    expect((await inspect(id)).alarm).toBeLessThan(Date.now() + 10_000);
    await fireAlarm(id);
    expect(await query("SELECT status, secret, guess_count FROM games")).toEqual([
      { status: "live", secret: null, guess_count: count },
    ]);
    expect(await query("SELECT turn FROM guesses")).toHaveLength(count);
    const { values, alarm } = await inspect(id);
    expect(alarm).toBe(values[0].match.expiresAt);
  }
});

test("a game expires by its own alarm, and scores the worst", async () => {
  const id = await startGame("Bot", { settings: { GAME_LIFETIME_SECONDS: 2 } });
  await turn(id, 1, ["000000"]);
  await archived(id);
  expect(await query("SELECT status, score, ranked, elapsed_ms FROM games")).toEqual([
    { status: "expired", score: 30, ranked: 1, elapsed_ms: 2000 },
  ]);
});

test("a guess after the time is refused though the alarm is late, and the expiry is kept", async () => {
  const id = await startGame("Bot?secret=126588");
  captureLog();
  takeD1Down();
  skipAhead(7_200_000);
  expect((await play(id, "126588")).message).toMatch(/expired.*126588/);
  await abortAllDurableObjects();
  skipAhead(-60_000);
  expect((await play(id, "126588")).code).toBe("game_over");
});

test.each(["finished", "resigned", "expired"])(
  "a %s match answers the same before and after it is archived",
  async (ending) => {
    const id = await startMatch({
      games: 4,
      variant: "colors",
      secrets: ["RGBY", "WOMV", "RGBW", "YBGR"],
    });
    captureLog();
    const bringBack = takeD1Down();
    await turn(id, 1, ["RGBY", "RGBY", "resign", "RGBY"]);
    const last = [null, "resign", null, ending === "finished" ? "YBGR" : "WOMV"];
    await turn(id, 2, last);
    if (ending === "resigned") await resign(id);
    if (ending === "expired") skipAhead(7_200_000);

    const ask = async () => {
      const replies = [
        await api(`/matches/${id}`),
        await turn(id, 2, last),
        await turn(id, 3, last),
        await resign(id),
      ];
      return replies.map(({ status, text }) => [status, text]);
    };
    const before = await ask();
    expect(JSON.parse(before[0][1]).status).toBe(ending);
    expect((await inspect(id)).values).toHaveLength(1);
    bringBack();
    await fireAlarm(id);
    await archived(id);
    expect(await ask()).toEqual(before);
  },
);

test("an ID that is taken, live or in history, is drawn again", async () => {
  const ids = ["AAAAAAAA", "BBBBBBBB", "CCCCCCCC"];
  const start = (player) => startWithIds(env, { ...REQUEST, player }, { ids, token: player });
  const ended = await start("Ada");
  await playOut(ended.id, [2]);
  await archived(ended.id);
  const live = await start("Bob");
  const third = await start("Cy");

  expect(await query("SELECT id, player, status FROM games ORDER BY player")).toEqual([
    { id: ended.id, player: "Ada", status: "won" },
    { id: live.id, player: "Bob", status: "live" },
    { id: third.id, player: "Cy", status: "live" },
  ]);
  expect(await query("SELECT started FROM totals")).toEqual(Array(3).fill({ started: 1 }));
  await archived(ended.id);
});

test("a start that the Worker repeats is the same start", async () => {
  const first = await objectOf("AAAAAAAA").start("AAAAAAAA", "token", REQUEST);
  expect(await objectOf("AAAAAAAA").start("AAAAAAAA", "token", REQUEST)).toEqual(first);
  expect(await query("SELECT started FROM totals")).toEqual([{ started: 1 }]);
});

test("the largest match plays, resumes and archives within the platform's limits", async () => {
  const id = await startMatch({ games: 1000, secrets: Array(1000).fill("999999") });
  const guesses = (number) => Array(1000).fill(String(number).padStart(6, "0"));
  for (let number = 1; number < 100; number++) await turn(id, number, guesses(number));
  expect(JSON.stringify((await inspect(id)).values).length).toBeLessThan(1_000_000);

  await abortAllDurableObjects();
  const { json } = await api(`/matches/${id}`);
  expect([json.turn, json.remaining, json.results[999].moves.length]).toEqual([99, 1000, 99]);
  const last = await turn(id, 100, guesses(100));
  expect(last.json.remaining).toBe(0);

  await eventually(async () =>
    expect(await query("SELECT status FROM matches")).toEqual([{ status: "finished" }]),
  );
  await archived(id);
  expect(await query("SELECT count(*) AS n FROM guesses")).toEqual([{ n: 100_000 }]);
  expect((await turn(id, 100, guesses(100))).text).toBe(last.text);
});

test("a larger match writes its games only when it ends", async () => {
  const id = await startMatch({ games: 3 });
  await turn(id, 1, ["000000", "000000", "000000"]);
  await fireAlarm(id);
  const other = await record("Bot", [1, 2]);
  expect(await query("SELECT match_id AS id, number FROM match_games")).toEqual([
    { id: other, number: 1 },
    { id: other, number: 2 },
  ]);
});
