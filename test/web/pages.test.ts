import { expect, test } from "vitest";
import { record, times } from "../support/games.ts";
import { admin, openEvent, send, startGame } from "../support/http.ts";
import { captureLog, skipAhead, takeD1Down } from "../support/storage.ts";

const page = async (path, options) => (await send(path, options)).text;

test("with no games, the first step is taught with this server's own URL", async () => {
  const html = await page("/", { host: "https://class.example" });
  expect(html).toContain("No games yet");
  expect(html).toContain("https://class.example/himastermind/newgame/MyBot");
});

test("the standings say who leads, whether it is real, and why a bot is provisional", async () => {
  await record("Ada", times(100, 3, 4));
  await record("Bob", times(100, 4, 5));
  await record("Lucky", [1]);
  const html = await page("/");
  for (const text of [
    "Ada leads",
    "The lead is real",
    "Provisional: 1 of 100 games",
    "95% interval from 3.40 to 3.60",
  ]) {
    expect(html).toContain(text);
  }
});

test("every page has the policy, and no inline script or style", async () => {
  const { Ada: key } = await openEvent();
  const id = await record("Ada", [1, 2], { key });
  for (const path of [
    "/",
    "/players/ada",
    `/games/${id}`,
    `/games/${id}/2`,
    "/events/final",
    "/play",
    "/docs",
    "/games/x",
  ]) {
    const { headers, text } = await send(path);
    expect(headers.get("Content-Security-Policy")).toContain("default-src 'self'");
    expect(text).toMatch(/^<!doctype html>.*<h1/s);
    expect(text).not.toMatch(/<script(?![^>]* src=)|<style| style=| on\w+=/);
  }
});

test("a live ID gets the same page as an unknown one", async () => {
  const [live, unknown] = [
    await send(`/games/${await startGame()}`),
    await send("/games/AAAAAAAA"),
  ];
  expect([live.status, live.text]).toEqual([404, unknown.text]);
});

test.each([
  "/players/Nobody",
  "/players/%3Cb%3E",
  "/events/none",
  "/events/%20x%20y",
  "/?event=none",
  "/nothing",
])("%s is a 404 page that leads somewhere", async (path) => {
  const { status, text } = await send(path, { headers: { Accept: "text/html" } });
  expect([status, text]).toEqual([404, expect.stringContaining('<a href="/">standings</a>')]);
});

test("a void's reason stays text", async () => {
  const { Ada: key } = await openEvent();
  const id = await record("Ada", [2], { key, event: "final" });
  await admin(`/matches/${id}/void`, { reason: '<img src="x">' });
  for (const path of ["/events/final", "/events/final?fragment", `/games/${id}`]) {
    expect(await page(path)).toContain("&lt;img src=&quot;x&quot;&gt;");
  }
});

test("a player's games and a match's games are paged", async () => {
  const oldest = await record("Ada", times(60, 1));
  for (let count = 0; count < 25; count++) await record("Ada", [1]);
  const first = await page("/players/Ada");
  expect(first).not.toContain(oldest);
  expect(await page(`/players/Ada${/\?cursor=[\w-]+/.exec(first)}`)).toContain(oldest);
  expect(await page(`/games/${oldest}`)).toContain("?from=51");
  expect(await page(`/games/${oldest}?from=51`)).toContain("Game 60<");
});

test("refreshes share a snapshot for half a minute, which hiding a player clears", async () => {
  await record("Ada", [2]);
  expect(await page("/?fragment")).toContain("Ada");
  await record("Bob", [2]);
  expect(await page("/?fragment")).not.toContain("Bob");
  expect(await page("/")).toContain("Bob");
  skipAhead(31_000);
  expect(await page("/?fragment")).toContain("Bob");
  await admin("/players/Bob", { hidden: true }, "PATCH");
  expect(await page("/?fragment")).not.toContain("Bob");
});

test("with D1 down a page says so, and the failure is logged once", async () => {
  const log = captureLog();
  takeD1Down();
  expect(await send("/players/Ada")).toMatchObject({
    status: 503,
    text: expect.stringContaining("Back in a moment"),
  });
  expect(log.map((line) => JSON.parse(line).operation)).toEqual(["GET /players/:name"]);
});
