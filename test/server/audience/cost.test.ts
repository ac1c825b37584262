// docs/pages.md is built on these counts.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { ASK } from "../../../src/api/watch/messages.ts";
import { RECENT_MATCHES } from "../../../src/api/watch/view.ts";
import { announce } from "../../../src/server/audience/announce.ts";
import { AudienceObject, audienceOf } from "../../../src/server/audience/audience-object.ts";
import { watch, watchFirst } from "../../support/audience.ts";
import { countRows } from "../../support/d1-tap.ts";
import { record } from "../../support/games.ts";
import { openEvent, send } from "../../support/http.ts";
import { eventually } from "../../support/storage.ts";

const [PEOPLE, GAMES] = [300, 3000];
const FREE = { objectRequests: 100_000, rowsRead: 5_000_000 };
const ENTRY_POINTS = ["fetch", "webSocketMessage", "playerChanged", "everythingChanged"];

test("300 people watching a final of 3,000 single games add under 5% to every quota", async () => {
  const entrants = Array.from({ length: 30 }, (_, index) => `Bot${index}`);
  const keys = await openEvent({ entrants, games: 100 });
  const playOne = (name) => record(name, [1], { key: keys[name], event: "final" });
  // Enough to fill the list of recent games.
  for (const name of entrants.slice(0, RECENT_MATCHES)) await playOne(name);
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
  const news = { board: { variant: "digits", event: "final" }, player: "Bot0" };

  const visit = await measure(() => send("/?event=final"));
  const socket = await measure(() => watch("event=final"));
  // One read and one call serve all of these, as they would any number.
  const pages = await Promise.all(Array.from({ length: 20 }, () => watch("event=final")));
  const result = await measure(() => untilHeard(() => announce(env, news)));
  const close = await measure(() => untilHeard(() => first.socket.send(ASK)));
  expect({ visit, socket, result, close }).toEqual({
    visit: { read: 178, written: 0, calls: 0 },
    socket: { read: 177, written: 0, calls: 1 },
    result: { read: 11, written: 0, calls: 1 },
    close: { read: 176, written: 0, calls: 1 },
  });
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
