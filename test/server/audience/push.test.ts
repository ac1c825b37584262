import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { ASK, PING, PONG } from "../../../src/api/watch/messages.ts";
import { announce } from "../../../src/server/audience/announce.ts";
import {
  AudienceObject,
  audienceOf,
  MOST_SOCKETS,
  MOST_SOCKETS_AT_AN_ADDRESS,
  QUIET_MS,
} from "../../../src/server/audience/audience-object.ts";
import { gamesOn, upgrade, watch, watchFirst } from "../../support/audience.ts";
import { playOut, record } from "../../support/games.ts";
import { admin, openEvent, send, standings, startMatch } from "../../support/http.ts";
import { captureLog, eventually, secretsOf, skipAhead, takeD1Down } from "../../support/storage.ts";

const LADDER = { variant: "digits", event: null };
const byName = (totals) => totals.toSorted((a, b) => a.player.localeCompare(b.player));
const shows = (page, games) => eventually(() => expect(gamesOn(page)).toEqual(games));

test("a page follows an event by changes alone, and never hears a live ID or a secret", async () => {
  const { Ada, Bob } = await openEvent();
  const page = await watchFirst("event=final");
  const ladderPage = await watch("variant=digits");

  const live = await startMatch({ player: "Bob", games: 3, event: "final" }, { key: Bob });
  await eventually(() => expect(byName(page.view.totals)[1].started).toBe(3));
  const ended = await record("Ada", [2, 3], { key: Ada, event: "final" });
  await shows(page, { Ada: 2, Bob: 0 });
  expect(page.view.recent.map(({ id }) => id)).toEqual([ended]);
  expect(page.kinds).not.toContain("board");
  expect(JSON.parse(page.texts.at(-1)).change.totals).toMatchObject([{ player: "Ada" }]);
  expect(ladderPage.kinds).not.toContain("change");

  await admin(`/matches/${live}/void`, { reason: "power cut" });
  await eventually(() => expect(page.view.voided).toMatchObject([{ id: null, player: "Bob" }]));
  for (const hidden of [live, ...(await secretsOf(live))]) {
    expect(page.texts.join()).not.toMatch(new RegExp(`\\b${hidden}\\b`));
  }
});

test("after a burst of results, a page holds just what a new visitor would get", async () => {
  const page = await watch("variant=digits");
  const names = Array.from({ length: 12 }, (_, index) => `Bot${index}`);
  await Promise.all([...names, ...names].map((name, index) => record(name, [1 + (index % 3)])));
  const [{ view }] = (await send("/watch?variant=digits")).json;
  expect(view.totals).toHaveLength(12);
  await eventually(() => expect(byName(page.view.totals)).toEqual(byName(view.totals)));
  expect(page.view.recent).toEqual(view.recent);
});

test("with no page open the audience is spared calls, and the first page still misses nothing", async () => {
  const calls = vi.spyOn(AudienceObject.prototype, "hear");
  // This also stops the clock, so the board stays quiet throughout.
  skipAhead(QUIET_MS);
  await record("Ada", [1]);
  await eventually(() => expect(calls).toHaveReturnedWith(false));
  await record("Ada", [1]);
  const page = await watch("variant=digits");
  await record("Bob", [1]);
  await shows(page, { Ada: 2, Bob: 1 });
  expect(calls.mock.calls.filter(([news]) => news.player)).toHaveLength(1);
});

test("hiding, renaming, erasing and cancelling reach an open page", async () => {
  const { Ada, Cy } = await openEvent({ entrants: ["Ada", "Bob", "Cy"] });
  const page = await watchFirst("event=final");
  const live = await startMatch({ player: "Ada", games: 1, event: "final" }, { key: Ada });
  const hiddenLive = await startMatch({ player: "Cy", games: 1, event: "final" }, { key: Cy });
  await admin("/players/Ada", { name: "Ace" }, "PATCH");
  await shows(page, { Ace: 0, Bob: 0, Cy: 0 });
  await admin("/players/Bob", undefined, "DELETE");
  await shows(page, { Ace: 0, Cy: 0 });
  await admin("/players/Cy", { hidden: true }, "PATCH");
  await shows(page, { Ace: 0 });

  page.texts.length = 0;
  await playOut(hiddenLive, [1]);
  await playOut(live, [2]);
  await shows(page, { Ace: 1 });
  expect(page.texts.join()).not.toMatch(/"(Ada|Cy)"/);

  await admin("/events/final", undefined, "DELETE");
  await eventually(() => expect(page.kinds).toContain("gone"));
  await openEvent({ entrants: ["Dee"] });
  await shows(page, { Dee: 0 });
});

test.each([
  ["hangs", () => new Promise(() => undefined)],
  ["fails", () => Promise.reject(new Error("down for a test"))],
])("games are played and ranked while the audience %s", async (_title, misbehave) => {
  captureLog();
  skipAhead(QUIET_MS);
  const calls = vi.spyOn(AudienceObject.prototype, "hear").mockImplementation(misbehave);
  await record("Ada", [2, 3]);
  expect(await standings()).toMatchObject([{ player: "Ada", games: 2 }]);
  await eventually(() => expect(calls).toHaveBeenCalled());
});

test("news that could not be delivered is made up for by the next", async () => {
  const log = captureLog();
  const page = await watchFirst("variant=digits");
  await announce({ ...env, AUDIENCE: undefined }, { board: LADDER, player: "Ada" });
  await announce(env, { board: LADDER, player: "Bob" });
  await eventually(() => expect(page.kinds).toEqual(["board"]));
  expect(log.map((line) => JSON.parse(line).operation)).toEqual(["announcement"]);
  expect(page.closeCode).toBeUndefined();
});

test("a page that cannot be told is hung up on, so that it does not look live", async () => {
  captureLog();
  const page = await watch("variant=digits");
  takeD1Down();
  await announce(env, "everything");
  await eventually(() => expect(page.closeCode).toBe(1011));
});

test("a page may ping, and ask for its board now and then, and nothing else", async () => {
  await watchFirst("variant=digits");
  const [page, talker] = [await watch("variant=digits"), await watch("variant=digits")];
  const woken = vi.spyOn(AudienceObject.prototype, "webSocketMessage");
  page.socket.send(PING);
  await eventually(() => expect(page.kinds).toContain(PONG));
  expect(woken).not.toHaveBeenCalled();

  page.kinds.length = 0;
  page.socket.send(ASK);
  await eventually(() => expect(page.kinds).toContain("board"));
  page.socket.send(ASK);
  talker.socket.send("hello");
  await eventually(() => expect([page.closeCode, talker.closeCode]).toEqual([1008, 1008]));
});

test("an audience that has slept still knows its pages, and what each follows", async () => {
  const [page, other] = [await watchFirst("variant=digits"), await watch("variant=classic")];
  const inObject = (work) => runInDurableObject(audienceOf(env), work);
  await inObject((_object, state) => Object.assign(state, { isTheSame: true }).id.name);
  // The runtime evicts an object after ten idle seconds.
  await scheduler.wait(11_500);
  expect(await inObject((_object, state) => "isTheSame" in state)).toBe(false);
  await record("Ada", [2]);
  await shows(page, { Ada: 1 });
  expect([page.closeCode, other.kinds]).toEqual([undefined, ["board"]]);
});

test("one address gets half of the places, and a full house is refused", async () => {
  const state = await runInDurableObject(audienceOf(env), (_object, state) => state);
  const sockets = vi.spyOn(Object.getPrototypeOf(state), "getWebSockets");
  const pretend = (all, atOneAddress) =>
    sockets.mockImplementation((tag) => ({
      length: { [undefined]: all, "from 203.0.113.1": atOneAddress }[tag] ?? 1,
    }));
  const statusFrom = async (address) => {
    const { status, webSocket } = await upgrade("variant=digits", address);
    webSocket?.accept();
    webSocket?.close();
    return status;
  };
  pretend(MOST_SOCKETS - 1, MOST_SOCKETS_AT_AN_ADDRESS);
  expect([await statusFrom("203.0.113.1"), await statusFrom("203.0.113.2")]).toEqual([503, 101]);
  pretend(MOST_SOCKETS, 0);
  expect(await statusFrom("203.0.113.2")).toBe(503);
});
