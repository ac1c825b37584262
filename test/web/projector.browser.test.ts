// A whole final on the big screen. PROJECTOR_SHOTS names a folder for a picture of each step.
import { expect, test } from "vitest";
import { browserForThisFile, expectAccessible } from "../support/browser.ts";
import { getJson, serverForThisFile } from "../support/command.ts";
import { contestOn, inMs } from "../support/contest.ts";
import { expectText, follow, NETWORK_ERRORS, PROJECTOR, playMatch } from "./following.ts";

const server = serverForThisFile(["--var", "REGISTRATION:closed"]);
const newPage = browserForThisFile(server);
const { admin, keys, openEvent } = contestOn(server);

const listed = (page) => page.locator(".entrant .name").allTextContents();
const places = (page) => page.locator("td.rank").allTextContents();

async function expectOnOneScreen(page, step) {
  const folder = process.env.PROJECTOR_SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${step}.png` });
  const spoilt = await page.evaluate(() =>
    [...document.querySelectorAll("tbody :is(th, .figure), .note, .aside")]
      .filter(
        (box) =>
          box.getBoundingClientRect().bottom > innerHeight ||
          box.scrollHeight > box.clientHeight + 1 ||
          box.scrollWidth > box.clientWidth + 1,
      )
      .map((box) => box.textContent),
  );
  expect(spoilt).toEqual([]);
}

test("a final of 30, with a void, a rename, a restart and a later close, takes one page load", async () => {
  const others = Array.from({ length: 26 }, (_, index) => `CuriousCodebreaker${index + 10}`);
  const names = ["Champion", "Rude", "Slow", "TheBotWithTheLongestNameInClass", ...others];
  await openEvent("final", names, { opensAt: inMs(3_600_000), closesAt: inMs(7_200_000) });
  const play = (player, games, options) =>
    playMatch(server, keys[player], { player, games, event: "final", ...options });
  const page = await newPage({ ...PROJECTOR, expectedErrors: NETWORK_ERRORS });
  let loads = 0;
  page.on("load", () => loads++);
  await follow(page, "/events/final/projector");
  await expectText(page, ".marquee", /Not open yet.*Opens in 59:\d\d/);
  expect(await places(page)).toEqual([]);
  await expectOnOneScreen(page, "1-before");

  await admin("/events/final", { opensAt: inMs(2000), closesAt: inMs(600_000) }, "PATCH");
  await expectText(page, ".marquee", /No games yet.*Open, 9:\d\d left/);
  await play("Rude", 20);
  const spoiltMatch = await play("Champion", 1, { strategy: "entropy" });
  await expectText(page, ".clock", "21 of 600 games");
  await expectText(page, "h1", "Rude has the best form so far");
  expect([(await listed(page)).slice(0, 2), await places(page)]).toEqual([
    ["Rude", "Champion"],
    [],
  ]);
  await expectOnOneScreen(page, "2-early");

  await admin(`/matches/${spoiltMatch}/void`, { reason: "Power cut in the lab" });
  await expectText(page, ".voids", /1 game voided .* Champion: Power cut in the lab/);
  expect(await page.locator("tbody .tag").count()).toBe(0);
  await admin("/players/Rude", { name: "Polite" }, "PATCH");
  await expectText(page, "h1", "Polite has the best form so far");
  expect(await page.content()).not.toContain("Rude");

  await server.kill();
  await expectText(page, "#connection", "Connection lost");
  await expectOnOneScreen(page, "3-stopped");
  await server.start();
  await expectText(page, "#connection", "Live.");

  await play("Slow", 20, { turns: 3 });
  await admin("/events/final", { closesAt: inMs(1_800_000) }, "PATCH");
  await expectText(page, ".clock", /Open, 29:\d\d left/);
  await play("Champion", 20, { strategy: "entropy" });
  for (const name of names.slice(3)) await play(name, 20);
  await expectText(page, ".clock", "580 of 600 games");
  await expectText(page, "h1", `${(await listed(page))[0]} has the best form so far`);
  expect(await places(page)).toEqual([]);
  await expectOnOneScreen(page, "4-late");
  await expectAccessible(page);

  await admin("/events/final/close");
  await expectText(page, "h1", / won$/);
  const { standings, verdict } = await getJson(server, "/leaderboard?event=final");
  await expectText(page, ".verdict", verdict.reason);
  expect(await listed(page)).toEqual(standings.map(({ player }) => player));
  expect(await places(page)).toEqual(standings.map(({ rank }) => String(rank)));
  const slow = page.locator("tr", { hasText: "Slow" });
  const [, cutOff] = /(\d+) cut off/.exec(await slow.textContent());
  expect(await slow.locator("progress").getAttribute("value")).toBe(String(20 - cutOff));
  await expectOnOneScreen(page, "5-winner");
  expect(loads).toBe(1);
});

test("it holds 40 entrants, the longest name and the longest reason", async () => {
  const names = ["W".repeat(64), ...Array.from({ length: 44 }, (_, index) => `Many${index}`)];
  await openEvent("crowd", names);
  const play = (player, games) =>
    playMatch(server, keys[player], { player, games, event: "crowd" });
  await play(names[0], 20);
  await admin(`/matches/${await play("Many1", 1)}/void`, { reason: "Too long. ".repeat(50) });
  const page = await newPage(PROJECTOR);
  await follow(page, "/events/crowd/projector");
  expect(await listed(page)).toHaveLength(40);
  await expectOnOneScreen(page, "6-crowd");
  await expectText(page, ".note", "5 more entrants");
});
