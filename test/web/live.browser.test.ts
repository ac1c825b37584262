// Pages that follow a board. This server's registration is closed, as in a contest.
import { expect, test } from "vitest";
import { browserForThisFile } from "../support/browser.ts";
import { serverForThisFile } from "../support/command.ts";
import { contestOn, inMs } from "../support/contest.ts";
import { expectText, follow } from "./following.ts";

const server = serverForThisFile(["--var", "REGISTRATION:closed"]);
const newPage = browserForThisFile(server);
const { admin, issueKeys, openEvent, play, start } = contestOn(server);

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

test("a deadline is shown in the reader's time", async () => {
  const times = { opensAt: "2099-01-01T22:00:00Z", closesAt: "2099-02-01T00:00:00Z" };
  await openEvent("far", ["Keen"], { playsHandIns: true, ...times });
  const page = await newPage({ timezoneId: "Asia/Kolkata" });
  await follow(page, "/events/far");
  await expectText(page, "h1", "Hand in your bot");
  await expectText(page, ".facts", "Hand in by2099-01-02 03:30 UTC+5:30");
  await admin("/events/far", undefined, "DELETE");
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
  expect(await page.getByText("Enter close").count()).toBe(0);

  await page.clock.resume();
  tap.release();
  await expectText(page, "h1", "Late won");
});

test("a result between a page's rendering and its socket is not missed", async () => {
  await issueKeys("Quick");
  const page = await newPage();
  await page.route("**/js/site.js", async (route) => {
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

test("an event that opens changes the commands on a page that is already open", async () => {
  const page = await newPage();
  await follow(page, "/?variant=classic");
  await expectText(page, ".steps", /Ask the organizer/);
  await openEvent("soon", ["Eager"], { variant: "5x8", opensAt: inMs(4000) });
  await expectText(page, ".tabs", /5x8.*event: soon/);
  await expectText(page, ".notice", /Opens in.*Once it opens/);
  await expectText(page, ".notice", /Open, .* each 5x8 game started with an entrant's key counts/);
  const commands = await page.locator("pre").allTextContents();
  expect(commands.filter((text) => !/--offline|event[ =]soon/.test(text))).toEqual([]);
});

test("with registration closed, a visitor still plays", async () => {
  const page = await newPage();
  await page.goto("/play?variant=digits");
  await expectText(page, "#status", "Guess 1");
  await page.keyboard.type("123456\n");
  await expectText(page, "#status", /Guess 2|You win/);
});
