// docs/performance.md is built on these counts.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { ASK } from "../../../src/api/watch/messages.ts";
import { RECENT_MATCHES } from "../../../src/api/watch/view.ts";
import { announce } from "../../../src/server/audience/announce.ts";
import { AudienceObject, audienceOf } from "../../../src/server/audience/audience-object.ts";
import { watch, watchFirst } from "../../support/audience.ts";
import { countRows, tapD1 } from "../../support/d1-tap.ts";
import { record } from "../../support/games.ts";
import { admin, inMs, openEvent, send, startMatch } from "../../support/http.ts";
import { eventually } from "../../support/storage.ts";

const [PEOPLE, GAMES] = [300, 3000];
const FREE = { objectRequests: 100_000, rowsRead: 5_000_000 };
const ENTRY_POINTS = ["fetch", "webSocketMessage", "hear"];

test("300 people watching a final of 3,000 single games add under 5% to every quota", async () => {
  const entrants = Array.from({ length: 30 }, (_, index) => `Bot${index}`);
  const keys = await openEvent({ entrants, games: 100 });
  const playOne = (name) => record(name, [1], { key: keys[name], event: "final" });
  // Enough to fill the list of recent games.
  for (const name of entrants.slice(0, RECENT_MATCHES)) await playOne(name);
  const match = await playOne("Bot0");
  const first = await watchFirst("event=final");

  const spies = ENTRY_POINTS.map((name) => vi.spyOn(AudienceObject.prototype, name));
  const measure = async (work) => {
    for (const spy of spies) spy.mockClear();
    const rows = await countRows(env.DB, work);
    return { ...rows, calls: spies.reduce((sum, { mock }) => sum + mock.calls.length, 0) };
  };
  const untilHeard = async (work) => {
    first.kinds.length = 0;
    await work();
    await eventually(() => expect(first.kinds).toHaveLength(1));
  };
  const news = { board: { variant: "digits", event: "final" }, player: "Bot0", match };

  const visit = await measure(() => send("/?event=final"));
  const socket = await measure(() => watch("event=final"));
  // One read and one call serve all of these, as they would any number.
  const pages = await Promise.all(Array.from({ length: 20 }, () => watch("event=final")));
  const result = await measure(() => untilHeard(() => announce(env, news)));
  const close = await measure(() => untilHeard(() => first.socket.send(ASK)));
  const costs = [visit, socket, result, close];
  expect(costs.map(({ written, calls }) => [written, calls]).join(" ")).toBe("0,0 0,1 0,1 0,1");
  expect((await measure(() => untilHeard(() => playOne("Bot29")))).calls).toBe(result.calls);
  await eventually(() => expect(pages.filter(({ kinds }) => kinds.length < 3)).toEqual([]));

  const total = (unit) =>
    PEOPLE * (visit[unit] + socket[unit] + close[unit]) + GAMES * result[unit];
  expect(total("read")).toBeLessThan(FREE.rowsRead / 20);
  // A socket's closing is counted as a request too.
  expect(total("calls") + PEOPLE).toBeLessThan(FREE.objectRequests / 20);
  const stored = await runInDurableObject(audienceOf(env), async (_object, { storage }) => [
    [...storage.kv.list()],
    await storage.getAlarm(),
  ]);
  expect(stored).toEqual([[], null]);
});

const bytesOf = (pages) => pages.flatMap(({ texts }) => texts).join("").length;

test.each([10, 100])(
  "with %i entrants, a change goes only to the pages that show it",
  async (size) => {
    const entrants = Array.from({ length: size }, (_, index) => `Bot${index}`);
    const keys = await openEvent({ entrants });
    await openEvent({ slug: "other", entrants: ["Ada"] });
    const ids = [];
    for (const player of entrants.slice(0, 10)) {
      ids.push(await startMatch({ player, games: 1, event: "final" }, { key: keys[player] }));
    }
    const shown = await watchFirst("event=final");
    const topics = ["event=other", "variant=digits&events", "player=Ada&results=Ada"];
    const others = await Promise.all(entrants.map((_, index) => watch(topics[index % 3])));
    const own = await watch("player=bot9");
    const onLadder = others.filter((_, index) => index % 3 === 1);
    await eventually(() => expect(onLadder.filter(({ kinds }) => kinds.length < 2)).toEqual([]));
    for (const page of [shown, ...others]) page.texts.length = 0;

    for (const id of ids) await admin(`/matches/${id}/void`, { reason: "Power cut" });
    await eventually(() => expect(shown.view.voided).toHaveLength(10));
    expect(bytesOf([shown]) / ids.length).toBeLessThan(600);
    expect(own.kinds).toEqual(["outdated"]);
    await admin("/players/Bot0", { hidden: true }, "PATCH");
    await eventually(() => expect(shown.view.totals).toHaveLength(size - 1));
    expect(bytesOf(others)).toBe(0);
  },
);

test("news of twenty watched boards takes under 50 queries, and reaches them all", async () => {
  const slugs = Array.from({ length: 20 }, (_, index) => `event${index}`);
  const { Ada: key } = await openEvent();
  const terms = { games: 1, opensAt: inMs(-1000), closesAt: inMs(3_600_000), entrants: ["Ada"] };
  for (const slug of slugs) {
    await admin("/events", { slug, ...terms });
    await record("Ada", [1], { key, event: slug });
  }
  await watchFirst("event=final&events");
  const pages = await Promise.all(slugs.map((slug) => watch(`event=${slug}`)));
  let queries = 0;
  const untap = tapD1(env.DB, (send, statements) => {
    queries += statements.length;
    return send();
  });
  await announce(env, "everything");
  await eventually(() => expect(pages.filter(({ kinds }) => kinds.length < 2)).toEqual([])).finally(
    untap,
  );
  expect(queries).toBeLessThan(50);

  const prompted = pages.filter(({ kinds }) => kinds.includes("outdated"));
  for (const { socket } of prompted) socket.send(ASK);
  await eventually(() => expect(pages.map(({ kinds }) => kinds.at(-1))).not.toContain("outdated"));
});
