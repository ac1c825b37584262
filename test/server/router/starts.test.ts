import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { playOut } from "../../support/games.ts";
import { admin, api, inMs, newgame, openEvent, startGame, unwary } from "../../support/http.ts";
import { archived, query } from "../../support/storage.ts";

const once = (text, options) => ({ ...options, headers: { "Idempotency-Key": text } });
const eventOf = async (id) => (await api(`/matches/${id}`)).json.event;

test("a start that is sent again is the same match: at once, after its end, and after the close", async () => {
  const { Ada: key } = await openEvent();
  const body = { player: "Ada", games: 4, event: "final" };
  const send = () => api("/matches", once("a-random-key", { key, body, from: "203.0.113.7" }));
  const [first, ...twins] = await Promise.all([send(), send(), send()]);
  expect(first.status).toBe(201);
  for (const twin of [...twins, await send()]) expect(twin.text).toBe(first.text);

  await playOut(first.json.id, [1, 1, 1, 1]);
  await archived(first.json.id);
  await admin("/events/final/close", {});
  expect(await send()).toMatchObject({ status: 201, text: first.text });
  expect(await query("SELECT sum(started) AS started, spent FROM totals, budget")).toEqual([
    { started: 4, spent: 14 },
  ]);
});

test("a start that its own twin overtakes is not refused for the slots that the twin took", async () => {
  const { Ada: key } = await openEvent();
  const body = { player: "Ada", games: 4, event: "final" };
  const send = (settings) => api("/matches", once("a-random-key", { key, body, settings }));
  let first: { text: string };
  // The first lands just after the second has looked for it. The refusal makes the second ask D1.
  const slowly = (statement) => ({
    bind: (...values) => slowly(statement.bind(...values)),
    raw: async () => {
      const rows = await statement.raw();
      first ??= await send();
      return rows;
    },
  });
  const prepare = (sql) => (sql.includes("start_token") ? slowly : (it) => it)(env.DB.prepare(sql));
  const settings = { DB: { ...unwary().DB, prepare } };
  expect((await newgame("Ada", { settings })).code).toBe("key_required");
  expect((await send(settings)).text).toBe(first.text);
});

test("an Idempotency-Key belongs to one player and one start", async () => {
  const { Ada: key } = await openEvent();
  const own = await startGame("Ada", once("same", { key }));
  expect(await startGame("ADA", once("same", { key }))).toBe(own);
  expect((await newgame("Ada", once("same"))).code).toBe("key_required");
  expect(await startGame("Guest", once("same"))).not.toBe(own);
  expect(await startGame("Ada", once("other", { key }))).not.toBe(own);
  expect((await newgame("Ada?event=final", once("same", { key }))).message).toContain(
    "another start",
  );
  expect((await newgame("Guest", once("k".repeat(256)))).message).toContain("255");
});

test("a key whose ID another match holds gets a second, and keeps it", async () => {
  const taken = await startGame("Bot", once("key"));
  await playOut(taken, [1]);
  await archived(taken);
  await query("UPDATE matches SET start_token = NULL");
  const id = await startGame("Bot", once("key"));
  expect(id).not.toBe(taken);
  expect(await startGame("Bot", once("key"))).toBe(id);
});

test("plain starts fill the event that closes first, then the next, then the ladder", async () => {
  const terms = { games: 1, takesPlainStarts: true };
  await openEvent({ ...terms, slug: "late", variant: "classic" });
  await openEvent({ slug: "unasked", takesPlainStarts: false, closesAt: inMs(500_000) });
  await openEvent({ ...terms, slug: "upcoming", opensAt: inMs(100_000), closesAt: inMs(500_000) });
  const { Ada: key } = await openEvent({ ...terms, slug: "soon", closesAt: inMs(600_000) });

  expect((await newgame("Ada")).code).toBe("key_required");
  expect(await eventOf(await startGame("Ada?practice=true", { key }))).toBeNull();
  expect(await eventOf(await startGame("Ada?variant=colors", { key }))).toBeNull();
  const first = await startGame(`Ada/${key}?cache=1`, once("first"));
  expect(await eventOf(first)).toBe("soon");
  expect(await startGame(`Ada/${key}`, once("first"))).toBe(first);
  expect(
    (await api(`/matches/${await startGame("Ada?variant=CLASSIC", { key })}`)).json,
  ).toMatchObject({
    event: "late",
    variant: "classic",
  });
  expect(await eventOf(await startGame("Ada", { key }))).toBeNull();
});

test("of plain starts that race for the last slots, the rest are ladder games", async () => {
  const { Ada: key } = await openEvent({ games: 3, takesPlainStarts: true });
  const ids = await Promise.all(Array.from({ length: 8 }, () => startGame("Ada", { key })));
  expect((await Promise.all(ids.map(eventOf))).filter(Boolean)).toHaveLength(3);
});

test("a player is on only so many ladders of spelled-out rules, each under one name", async () => {
  for (let cap = 1; cap <= 20; cap++) await startGame(`Bot?variant=3x3-cap${cap}`);
  expect((await newgame("Bot?variant=5x8")).code).toBe("forbidden");
  for (const options of ["5x8&practice=true", "3X3-CAP1", "6x10", "4x6-cap10"])
    await startGame(`Bot?variant=${options}`);
  expect(await query("SELECT variant FROM totals WHERE variant NOT LIKE '3x3%'")).toEqual([
    { variant: "classic" },
    { variant: "digits" },
  ]);
  expect((await newgame("Bot?variant=7x10")).message).toContain("1,000,000");
});
