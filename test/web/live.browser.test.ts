// Pages that follow a board. This server's registration is closed, as in a contest.
import { expect, test } from "vitest";
import { browserForThisFile, DESKTOP, expectAccessible } from "../support/browser.ts";
import { getJson, serverForThisFile } from "../support/command.ts";
import { contestOn, inMs } from "../support/contest.ts";

const server = serverForThisFile(["--var", "REGISTRATION:closed"]);
const newPage = browserForThisFile(server);
const { admin, issueKeys, openEvent, play, start } = contestOn(server);
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const OFFLINE = { ...DESKTOP, expectedErrors: /WebSocket connection|Failed to load/ };

const expectText = (page, selector, text) =>
  expect.poll(() => page.locator(selector).first().textContent()).toMatch(text);

async function follow(page, path) {
  await page.goto(path);
  await expectText(page, "#connection", "Live.");
}

/** Stands between the page and its socket. While `isHolding`, the server's messages wait. */
async function tapSocket(page) {
  const held = [];
  const tap = {
    isHolding: false,
    release() {
      tap.isHolding = false;
      for (const deliver of held.splice(0)) deliver();
    },
  };
  await page.routeWebSocket(/watch/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      held.push(() => socket.send(message));
      if (!tap.isHolding) tap.release();
    });
  });
  return tap;
}

async function expectOnOneScreen(page, rows) {
  const boxes = await page.evaluate(() =>
    [...document.querySelectorAll("tbody th, .note")].map((cell) => ({
      bottom: cell.getBoundingClientRect().bottom,
      isSquashed: cell.scrollHeight > cell.clientHeight + 1,
    })),
  );
  expect(boxes).toHaveLength(rows + 1);
  expect(boxes.filter(({ bottom, isSquashed }) => bottom > 1080 || isSquashed)).toEqual([]);
}

test("a final of 30 house bots is followed from start to winner on one screen", async () => {
  const names = Array.from({ length: 30 }, (_, index) => `Bot${index}`);
  await openEvent("final", names, { opensAt: inMs(3_600_000), closesAt: inMs(7_200_000) });
  const page = await newPage(PROJECTOR);
  await follow(page, "/events/final/projector");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await expectText(page, ".clock", /Opens in 59:\d\d/);
  await admin("/events/final", { opensAt: inMs(0) }, "PATCH");
  await expectText(page, ".clock", /1:59:\d\d left/);

  const { id } = await start("Bot1", { event: "final", games: 20 });
  await expectText(page, "h1", "20 games in play");
  await admin(`/matches/${id}/void`, { reason: "power cut" });
  await expectText(page, "tr:has(.tag)", /Bot1void/);

  await play("Bot0", "--event final --strategy entropy --games 10");
  await expectText(page, "h1", "Bot0 has the best form so far");
  await expectText(page, ".featured", /Bot04\.\d\d ± 0\.\d\d10$/);
  expect(await page.locator(".featured .interval").count()).toBe(1);
  await expectOnOneScreen(page, 30);
  await expectAccessible(page);

  for (const name of names) await play(name, "--event final --strategy random");
  await expectText(page, ".clock", "600 of 600 games");
  await admin("/events/final/close");
  const { standings } = await getJson(server, "/leaderboard?event=final");
  await expectText(page, "h1", `${standings[0].player} won`);
  expect(await page.locator(".entrant [title]").allTextContents()).toEqual(
    standings.map(({ player }) => player),
  );
  await expectOnOneScreen(page, 30);
  expect(requests.filter((url) => !url.endsWith("favicon.svg"))).toEqual([]);
});

test("the projector holds 40 entrants under a headline with the longest name", async () => {
  const names = ["W".repeat(64), ...Array.from({ length: 44 }, (_, index) => `Many${index}`)];
  await openEvent("crowd", names);
  await play(names[0], "--event crowd --strategy random");
  const page = await newPage(PROJECTOR);
  await follow(page, "/events/crowd/projector");
  await expectOnOneScreen(page, 40);
  await expectText(page, ".note", "5 more entrants");
});

test("an event opens and closes on time, whatever the browser's date", async () => {
  const page = await newPage();
  await page.clock.setSystemTime(new Date("2040-01-01"));
  await openEvent("timed", ["Idle"], { opensAt: inMs(3_600_000), closesAt: inMs(7_200_000) });
  await follow(page, "/events/timed");
  await expectText(page, ".facts", /Opens in 59:\d\d/);
  await admin("/events/timed", { opensAt: inMs(3000), closesAt: inMs(8000) }, "PATCH");
  await expectText(page, ".facts", /Open, 0:0\d left/);
  await expectText(page, "h1", "Nobody played");
});

test("a page that has missed the last results names no winner at the close", async () => {
  await openEvent("close", ["Early", "Late"]);
  await play("Early", "--event close --strategy random --games 10");
  const page = await newPage();
  await page.clock.install();
  const tap = await tapSocket(page);
  await follow(page, "/events/close");
  await page.clock.pauseAt(Date.now() + 5000);
  tap.isHolding = true;
  await play("Late", "--event close --strategy entropy");
  await start("Early", { event: "close", games: 5 });
  await admin("/events/close/close");
  await page.clock.fastForward(3_600_000);
  await expectText(page, "h1", "Time is up");
  expect(await page.getByText("Play your games").count()).toBe(0);

  await page.clock.resume();
  tap.release();
  await expectText(page, "h1", "Late won");
});

test("a result between a page's rendering and its socket is not missed", async () => {
  await issueKeys("Quick");
  const page = await newPage();
  await page.route("**/js/standings.js", async (route) => {
    await play("Quick", "--strategy random --variant colors --games 2");
    await route.continue();
  });
  expect(await (await page.goto("/?variant=colors")).text()).toContain("No games yet");
  await expectText(page, "h1", "Quick leads so far");
});

test("an update leaves the keyboard's focus where it was", async () => {
  await issueKeys("First", "Second");
  await play("First", "--strategy random --games 2");
  const page = await newPage();
  await follow(page, "/");
  await page.getByRole("link", { name: "Order by mean" }).focus();
  await play("Second", "--strategy random --games 2");
  await expectText(page, ".standings", "Second");
  await page.keyboard.press("Enter");
  await expectText(page, "thead .figure", "Mean");
});

test("without a socket a page polls slowly, and not at all while out of sight", async () => {
  await issueKeys("Polled");
  const page = await newPage();
  await page.clock.install();
  let sockets = 0;
  await page.routeWebSocket(/watch/, (socket) => {
    sockets++;
    return socket.close();
  });
  const polls = [];
  page.on("request", (request) => request.url().includes("/watch") && polls.push(request));
  const setHidden = (value) =>
    page.evaluate(
      (value) => void Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await page.goto("/?variant=nonzero");
  await expectText(page, "#connection", "Updating once a minute");
  await page.clock.runFor(30_000);
  expect(polls).toHaveLength(1);

  await setHidden(true);
  await play("Polled", "--strategy random --variant nonzero --games 2");
  const socketsBefore = sockets;
  await page.clock.runFor(600_000);
  expect([polls.length, sockets]).toEqual([1, socketsBefore]);
  await setHidden(false);
  await expectText(page, "h1", "Polled leads so far");
  expect(polls).toHaveLength(2);
});

test("a socket that goes silent is noticed", async () => {
  const page = await newPage(OFFLINE);
  await page.clock.install();
  const tap = await tapSocket(page);
  await page.route("**/watch?*", (route) => route.abort());
  await follow(page, "/");
  tap.isHolding = true;
  await page.clock.runFor(30_000);
  await expectText(page, "#connection", /Connection lost\. These figures are 3\d s old/);
});

test("a stopped server shows, and the page catches up when it is back", async () => {
  await openEvent("stopped", ["Patient"]);
  const page = await newPage(OFFLINE);
  await page.clock.install();
  await follow(page, "/events/stopped");
  await server.kill();
  await expectText(page, "#connection", "Connection lost");
  await page.clock.fastForward(240_000);
  await expectText(page, "#connection", "These figures are 4 min old");
  await expectAccessible(page);

  await page.clock.pauseAt(Date.now() + 300_000);
  await server.start();
  await play("Patient", "--event stopped --strategy random --games 2");
  await page.clock.fastForward(60_000);
  await page.clock.resume();
  await expectText(page, "h1", "Patient has the best form");
  await expectText(page, "#connection", "Live.");

  await admin("/events/stopped", undefined, "DELETE");
  await expectText(page, "h1", "This event has been cancelled");
});

test("with registration closed, the front page sends a newcomer to the organizer", async () => {
  const page = await newPage();
  await page.goto("/");
  const steps = await page.locator(".steps").textContent();
  expect(steps).toMatch(/^Ask the organizer.*newgame\/MyBot\/KEY/);
  expect(steps).not.toMatch(/anyone|claim/i);
});
