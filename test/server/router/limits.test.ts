import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { playOut, record } from "../../support/games.ts";
import {
  admin,
  api,
  issueKeys,
  newgame,
  openEvent,
  play,
  startGame,
  startMatch,
} from "../../support/http.ts";
import { archived, query, skipAhead } from "../../support/storage.ts";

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
  const replies = await Promise.all(
    Array.from({ length: 8 }, () => newgame("Bot?variant=3x3-cap3", budget(660))),
  );
  const [live, ...others] = replies.filter(({ status }) => status === 200);
  expect(others).toHaveLength(2);
  const refused = replies.find(({ status }) => status === 429);
  expect(Number(refused.headers.get("Retry-After"))).toBeLessThanOrEqual(86_400);
  expect((await play(live.text, "123", budget(660))).status).toBe(200);
  await startGame("Other", budget(660));

  skipAhead(86_400_000);
  await startGame("Bot", budget(660));
});

const at = (number, DAILY_BUDGET) => ({ from: `203.0.113.${number}`, settings: { DAILY_BUDGET } });

test("a spent budget refuses starts and claims, but not events or loopback, and 0 turns it off", async () => {
  for (let player = 0; player < 20; player++) await startGame(`Bot${player}`, at(player, 220));
  const { Ada: key } = await openEvent();
  expect((await newgame("Late", budget(220))).message).toContain("server's budget");
  expect((await api("/players", { body: { name: "Late" }, ...budget(220) })).code).toBe(
    "rate_limited",
  );

  await startMatch({ player: "Ada", games: 4, event: "final" }, { key, ...budget(220) });
  await startGame("Late", { settings: { DAILY_BUDGET: 220 } });
  await startGame("Late", budget(0));
  expect(await spent()).toBe(220 + 14);
});

test("an address gets half, an IPv6 /64 is one address, and issued keys are not counted by it", async () => {
  const { Ada: key } = await issueKeys("Ada");
  const within = (host) => ({ from: `2001:DB8:0:1::${host}`, settings: { DAILY_BUDGET: 220 } });
  for (let host = 1; host <= 10; host++) await startGame(`Bot${host}?practice=true`, within(host));
  expect((await newgame("Late", within("a:b:c"))).message).toContain("this address");
  expect((await api("/players", { body: { name: "Late" }, ...within(99) })).code).toBe(
    "rate_limited",
  );
  await startGame("Ada", { key, ...within(1) });
  await startGame("Late", { ...within(1), from: "2001:db8:0:2::1" });

  expect((await admin("/spending")).json).toMatchObject({
    spent: 132,
    issuedSpent: 11,
    players: expect.arrayContaining([{ name: "Ada", spent: 11 }]),
    addresses: [
      { address: "2001:0db8:0000:0001::/64", spent: 110 },
      { address: "2001:0db8:0000:0002::/64", spent: 11 },
    ],
  });
});

test("strangers at many addresses cannot spend the shares of issued keys", async () => {
  const keys = await issueKeys("Ada", "Bob");
  for (let player = 0; player < 18; player++) await startGame(`Bot${player}`, at(player, 220));
  expect((await newgame("Late", at(99, 220))).message).toContain("kept for keys");
  for (const [name, key] of Object.entries(keys)) await startGame(name, { key, ...budget(220) });
});

test("what strangers spent under a name is not held against its new owner", async () => {
  for (const name of ["Issued", "Claimed"]) {
    await startMatch({ player: name, games: 1000, practice: true }, budget(20_200));
  }
  const { Issued } = await issueKeys("Issued");
  const { json } = await api("/players", { body: { name: "Claimed" }, ...budget(20_200) });
  await startGame("Issued", { key: Issued, ...budget(20_200) });
  await startGame("Claimed", { key: json.key, ...budget(20_200) });
});

test("nor is a stranger's long game that ends after the name has changed hands", async () => {
  const id = await startGame("Issued", budget(400));
  const { Issued } = await issueKeys("Issued");
  await playOut(id, [30]);
  await archived(id);
  expect(await query("SELECT spent, issued_spent FROM budget")).toEqual([
    { spent: 31, issued_spent: 0 },
  ]);
  await startGame("Issued", { key: Issued, ...budget(400) });
});

test("a share bounds what its slowest games can cost, and refuses no guess", async () => {
  const terms = budget(20 * 400);
  const replies = await Promise.all(Array.from({ length: 12 }, () => newgame("Slow", terms)));
  const ids = replies.filter(({ status }) => status === 200).map(({ text }) => text);
  expect(replies.find(({ status }) => status === 429).message).toContain("unfinished games");
  expect(ids).toHaveLength(4);

  for (let count = 0; count < 100; count++) {
    skipAhead(20_000);
    for (const reply of await Promise.all(ids.map((id) => play(id, "000000"))))
      expect(reply.status).toBe(200);
  }
  for (const id of ids) await archived(id);
  // At most the last game's worth beyond the share, and others feel none of that.
  expect((await admin("/spending")).json).toMatchObject({
    spent: 400,
    players: [{ name: "Slow", spent: 4 * 124 }],
    addresses: [{ spent: 400 }],
  });
});

test("with registration closed, visitors practise as Guest, within one player's share", async () => {
  const settings = { REGISTRATION: "closed", DAILY_BUDGET: 440 };
  const start = async (terms) => {
    const body = { player: "Guest", games: 1, practice: true, variant: "3x3-cap3", ...terms };
    return (await api("/matches", { body, from, settings })).code;
  };
  for (const other of [{ player: "Guest1" }, { practice: false }, { games: 2 }]) {
    expect(await start(other)).toBe("forbidden");
  }
  expect([await start(), await start(), await start()]).toEqual([
    undefined,
    undefined,
    "rate_limited",
  ]);
});

test("a long game pays for its extra turns when it ends", async () => {
  await record("Bot", [10], { from });
  expect(await spent()).toBe(11);
  await record("Bot", [40], { from });
  expect(await query("SELECT spent, budget_spent FROM budget, players")).toEqual([
    { spent: 55, budget_spent: 55 },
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
