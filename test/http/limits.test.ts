import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { record } from "../support/games.ts";
import { api, newgame, openEvent, play, startGame, startMatch } from "../support/http.ts";
import { query, skipAhead } from "../support/storage.ts";

const from = "203.0.113.7";
const budget = (DAILY_BUDGET) => ({ from, settings: { DAILY_BUDGET } });
const spent = async () => (await query("SELECT sum(spent) AS n FROM budget"))[0].n;

test("a claim costs 10, and a start 10 plus its games", async () => {
  await api("/players", { body: { name: "Ada" }, from });
  await startGame("Bot", { from });
  await startMatch({ games: 500 }, { from });
  expect(await spent()).toBe(10 + 11 + 510);
});

test("a player gets a twentieth, however many requests race, until the next UTC day", async () => {
  const replies = await Promise.all(Array.from({ length: 8 }, () => newgame("Bot", budget(660))));
  const [live, ...others] = replies.filter(({ status }) => status === 200);
  expect(others).toHaveLength(2);
  const refused = replies.find(({ status }) => status === 429);
  expect(Number(refused.headers.get("Retry-After"))).toBeLessThanOrEqual(86_400);
  expect((await play(live.text, "123456", budget(660))).status).toBe(200);
  await startGame("Other", budget(660));

  skipAhead(86_400_000);
  await startGame("Bot", budget(660));
});

test("a spent budget refuses starts and claims, but not events or loopback, and 0 turns it off", async () => {
  const { Ada: key } = await openEvent();
  for (let player = 0; player < 20; player++) await startGame(`Bot${player}`, budget(220));
  expect((await newgame("Late", budget(220))).message).toContain("server's budget");
  expect((await api("/players", { body: { name: "Late" }, ...budget(220) })).code).toBe(
    "rate_limited",
  );

  await startMatch({ player: "Ada", games: 4, event: "final" }, { key, ...budget(220) });
  await startGame("Late", { settings: { DAILY_BUDGET: 220 } });
  await startGame("Late", budget(0));
  expect(await spent()).toBe(220 + 14);
});

test("a long game pays for its extra turns when it ends", async () => {
  await record("Bot", [10], { from });
  expect(await spent()).toBe(11);
  await record("Bot", [40], { from });
  expect(await query("SELECT spent, budget_spent FROM budget, players")).toEqual([
    { spent: 52, budget_spent: 52 },
  ]);
});

test("a bot that loops on a refusal reaches no object", async () => {
  await newgame("Bot", budget(20));
  const getByName = vi.fn();
  const settings = { DAILY_BUDGET: 20, MATCHES: { getByName } };
  expect((await newgame("Bot", { from, settings })).code).toBe("rate_limited");
  expect(getByName).not.toHaveBeenCalled();
});

test("no header makes a stranger pass for loopback", async () => {
  const settings = { DAILY_BUDGET: 1 };
  const headers = {
    "X-Forwarded-For": "127.0.0.1",
    "X-Real-IP": "127.0.0.1",
    "X-Forwarded-Host": "localhost",
    Host: "localhost",
  };
  for (const caller of [
    { from, headers },
    { from: "127.0.0.1" },
    { host: "https://contest.example" },
    { from, host: "http://localhost" },
  ]) {
    expect((await newgame("Bot", { settings, ...caller })).code).toBe("rate_limited");
  }
  await startGame("Bot", { settings, from: "127.0.0.1", host: "http://127.0.0.1:8787" });
});

/** The binding's window is the clock's minute, so wait out one that is about to end. */
async function useUp(limiter, key, allowance) {
  if (Date.now() % 60_000 > 55_000) await scheduler.wait(5100);
  for (let count = 0; count < allowance; count++) await limiter.limit({ key });
}

test("starts are limited per address and name, and guesses never", async () => {
  await useUp(env.START_LIMIT, "198.51.100.1 bot", 599);
  const id = await startGame("Bot", { from: "198.51.100.1" });
  const refused = await newgame("BOT", { from: "198.51.100.1" });
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "60"]);
  expect((await play(id, "123456", { from: "198.51.100.1" })).status).toBe(200);
  await startGame("Classmate", { from: "198.51.100.1" });
  await startGame("Bot", { from: "198.51.100.2" });
});

test("a rival at the same address cannot use up a claimed name's allowance", async () => {
  const { Ada: key } = await openEvent();
  await useUp(env.START_LIMIT, "198.51.100.4 ada", 600);
  expect((await newgame("Ada", { from: "198.51.100.4" })).code).toBe("rate_limited");
  await startGame("Ada?event=final", { from: "198.51.100.4", key });
});

test("claims are limited per address", async () => {
  const claim = (name) => api("/players", { body: { name }, from: "198.51.100.3" });
  await useUp(env.CLAIM_LIMIT, "198.51.100.3 ", 119);
  expect([(await claim("One")).status, (await claim("Two")).status]).toEqual([201, 429]);
});
