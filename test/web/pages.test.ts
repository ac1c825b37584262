import { expect, test } from "vitest";
import { record, times } from "../support/games.ts";
import { ADMIN, admin, api, inMs, openEvent, send, startGame } from "../support/http.ts";
import { captureLog, query, skipAhead, takeD1Down } from "../support/storage.ts";

const page = async (path, options) => (await send(path, options)).text;

test("with no games, the first step is taught with this server's own URL", async () => {
  const html = await page("/", { host: "https://class.example" });
  expect(html).toContain("No games yet");
  expect(html).toContain("https://class.example/himastermind/newgame/MyBot");
});

/** The test's bots know the secrets, so they are given the luck that honest ones average. */
const forgetLuck = () => query("UPDATE totals SET luck_sum = 0, luck_square_sum = 0");

test("the standings say who leads, whether it is real, and why a bot is provisional", async () => {
  await record("Ada", times(100, 3, 4));
  await record("Bob", times(100, 4, 5));
  await record("Lucky", [1]);
  const suspicious = await page("/");
  expect(suspicious).toContain("Luck beyond chance");
  expect(suspicious).not.toContain("The lead is real");

  await forgetLuck();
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

test("a ladder goes by skill unless asked for the mean, and an event by its own terms", async () => {
  const keys = await openEvent({ games: 2, rankBy: "mean" });
  for (const event of [undefined, "final"]) {
    await record("Ada", [2, 2], { key: keys.Ada, event });
    await record("Bob", [3, 3], { key: keys.Bob, event });
  }
  await forgetLuck();
  // Two guesses of luck in each of Ada's games.
  await query("UPDATE totals SET luck_sum = 4000, luck_square_sum = 24e6 WHERE player = 'Ada'");
  const firstOn = async (path) => /class="name"[^>]*>(\w+)/.exec(await page(path))[1];
  expect(await page("/")).toContain('href="?rankBy=mean"');
  expect(await firstOn("/")).toBe("Bob");
  expect(await firstOn("/?rankBy=mean")).toBe("Ada");
  expect(await firstOn("/events/final?rankBy=skill")).toBe("Ada");
  expect((await send("/?rankBy=luck")).status).toBe(400);
});

test("a long board is paged, and says so", async () => {
  await openEvent({ entrants: Array.from({ length: 130 }, (_, index) => `Bot${index + 100}`) });
  const [first, second] = [await page("/events/final"), await page("/events/final?from=101")];
  expect(first).toMatch(/Bot199.*These are 1 to 100 of 130 bots.*href="\?from=101"/s);
  expect(second).toMatch(/Bot200.*Bot229.*These are 101 to 130 of 130 bots/s);
  expect(await page("/events/final/projector")).toContain("90 more entrants");
});

test("an archived event leaves the front page, and keeps its own", async () => {
  await openEvent();
  expect(await page("/")).toContain("event: final");
  await admin("/events/final", { archived: true }, "PATCH");
  expect(await page("/")).not.toContain("event: final");
  expect(await page("/events/final")).toContain("Ada");
});

test("hiding a busy bot leaves the others' recent games", async () => {
  const id = await record("Ada", [2]);
  for (let count = 0; count < 9; count++) await record("Busy", [1]);
  expect(await page("/")).not.toContain(id);
  await admin("/players/Busy", { hidden: true }, "PATCH");
  expect(await page("/")).toContain(id);
});

test("a stranger's rules get a ladder, but no tab", async () => {
  await record("Ada", [2], { variant: "3x5" });
  await openEvent({ variant: "4x10-distinct" });
  const html = await page("/", { settings: { DEFAULT_VARIANT: "5x8" } });
  expect(html.match(/(?<=href="\/\?variant=)[^"]+/g).join(" ")).toBe(
    "digits nonzero classic colors 5x8 4x10-distinct",
  );
  expect(await page("/?variant=3X5")).toContain("Ada leads");
});

test("an event that plays hand-ins shows its deadline, and no command that enters it", async () => {
  await openEvent({ playsHandIns: true, opensAt: inMs(600_000) });
  for (const path of ["/", "/events/final", "/events/final/projector", "/docs", "/play"]) {
    const html = await page(path);
    expect(html).toMatch(/\d:\d\d to hand in/);
    expect(html).not.toMatch(/--event final|KEY\?event=/);
  }
  expect(await page("/events/final")).toContain("press <b>Hand in</b> before");
});

test("a played hand-in is named by its hash, and an exact score says that it is one", async () => {
  const keys = await openEvent({ playsHandIns: true, games: 1, opensAt: inMs(60_000) });
  const scores = [];
  for (const [index, player] of ["Ada", "Bob"].entries()) {
    const body = { language: "python", source: `# ${player}` };
    const { sha256 } = (await api(`/players/${player}/hand-ins`, { key: keys[player], body })).json;
    scores.push({ player, sha256, score: 7.001 + index / 1000 });
  }
  skipAhead(61_000);
  const id = await record("Ada", [9], { key: ADMIN, event: "final" });
  await record("Bob", [8], { key: ADMIN, event: "final" });
  expect(await page(`/games/${id}`)).toContain(scores[0].sha256);

  await admin("/events/final/exact-scores", { scores });
  await admin("/events/final/close", {});
  for (const path of ["/events/final", "/events/final/projector"]) {
    expect(await page(path)).toMatch(
      /Ada won.*7\.001<small> exact.*7\.002.*every possible secret/s,
    );
  }
  expect(await page("/players/Ada")).toContain("7.001 exactly");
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
    "/events/final/projector",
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
  expect(text).toMatch(/^<!doctype html>/);
  expect([status, text]).toEqual([404, expect.stringContaining('<a href="/">standings</a>')]);
});

test("a void's reason stays text", async () => {
  const { Ada: key } = await openEvent();
  const id = await record("Ada", [2], { key, event: "final" });
  await admin(`/matches/${id}/void`, { reason: '<img src="x">' });
  for (const path of ["/events/final", `/games/${id}`]) {
    expect(await page(path)).toContain("&lt;img src=&quot;x&quot;&gt;");
  }
});

test("a player's games and a match's games are paged", async () => {
  const oldest = await record("Ada", times(60, 1));
  for (let count = 0; count < 25; count++) await record("Ada", [1]);
  const first = await page("/players/Ada");
  const listed = `href="/games/${oldest}"`;
  expect(first).not.toContain(listed);
  expect(await page(`/players/Ada?${/cursor=[\w-]+/.exec(first)}`)).toContain(listed);
  expect(await page(`/games/${oldest}`)).toContain("?from=51");
  expect(await page(`/games/${oldest}?from=51`)).toContain("Game 60<");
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
