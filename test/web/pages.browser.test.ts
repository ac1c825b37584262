// The standings and an event's page, as they look and read.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { browserForThisFile, expectAccessible, LOOKS, PHONE } from "../support/browser.ts";
import { getJson, run, scratch, scratchFile, serverForThisFile } from "../support/command.ts";
import { contestOn } from "../support/contest.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const { admin, issueKeys, keys, openEvent, play, start } = contestOn(server);

beforeAll(async () => {
  await play("entropy", "--strategy entropy --games 100");
  await play("random", "--strategy random --games 100");
  await play("W".repeat(64), "--strategy random --games 5");
  await openEvent("final", ["Finalist", "Absent"], { games: 50 });
  await play("Finalist", "--event final --strategy random --games 40 --match-size 20");
  const { matches } = await getJson(server, "/players/Finalist/matches");
  await admin(`/matches/${matches[0].id}/void`, { reason: "power cut" });
});

async function open(path, options) {
  const page = await newPage(options);
  await page.goto(path);
  await page.getByText("Live.").waitFor();
  return page;
}

const expectVerdict = (page, pattern) =>
  expect.poll(() => page.locator(".verdict").textContent()).toMatch(pattern);

async function shell(line) {
  const { status, stdout, stderr } = await run("sh", ["-ec", line], { cwd: scratch });
  expect(status, `${line}\n${stderr}`).toBe(0);
  return stdout;
}

test.each(LOOKS)("standings are accessible and fit on a %s in %s", async (_size, _scheme, look) => {
  for (const path of ["/", "/?variant=colors", "/?event=final", "/events/final"]) {
    await expectAccessible(await open(path, look));
  }
});

test("the ladder shows the API's skill, with the mean beside it", async () => {
  const page = await open("/");
  const [{ skill, skillHigh, mean }] = (await getJson(server, "/leaderboard?rankBy=skill"))
    .standings;
  await expectVerdict(page, /^entropy leads✓ The lead is real/);
  expect(
    await page.locator("tbody tr:first-child :is(.figure, .beside)").allTextContents(),
  ).toEqual([`${skill.toFixed(2)} ± ${(skillHigh - skill).toFixed(2)}`, mean.toFixed(2)]);
});

test("on a phone the narrowest interval shows around its dot", async () => {
  const page = await open("/", PHONE);
  const [bar, dot, plot] = await Promise.all(
    [".interval", ".dot", "tbody .plot"].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(bar.height).toBeGreaterThan(dot.height + 2);
  expect(plot.width).toBeGreaterThan(300);
});

test("a better bot that is provisional is named, and the tick is withheld", async () => {
  await play("Proven", "--strategy random --variant classic --games 200");
  await play("Rival", "--strategy random --variant classic --games 200");
  await issueKeys("Better");
  for (let hanging = 0; hanging < 3; hanging++) await start("Better", { variant: "classic" });
  const page = await open("/?variant=classic");
  await play("Better", "--strategy entropy --variant classic --games 100");
  await expectVerdict(page, /Better looks better.*3 games left unfinished/);
  expect(await page.locator(".answer.real").count()).toBe(0);
});

test("an event with games in play, a lone entrant and a short entry is told as it is", async () => {
  await openEvent("lonely", ["Alone", "Missing"], { games: 1000 });
  const page = await open("/events/lonely");
  const { id } = await start("Missing", { event: "lonely", games: 600 });
  await expectVerdict(page, /^600 games in play/);
  await admin(`/matches/${id}/void`, { reason: "wrong program" });
  await play("Alone", "--event lonely --strategy random --games 20");
  await page.getByText("980 games to go").waitFor();
  expect(await page.getByText("off the scale").count()).toBe(0);

  await admin("/events/lonely/close");
  await expectVerdict(page, /^Alone won. Unopposed/);
  const text = await page.locator("main").textContent();
  expect(text).toMatch(
    /Skill \d\.\d\d over the 20 that it finished\. 980 games unplayed, at 11 each/,
  );
  expect(text).not.toMatch(/Too early|fewer guesses a game than|Enter lonely/);
});

/** Does what the page's steps ask by hand: saves the starter, and downloads the command. */
async function saveFiles(page) {
  scratchFile("my_bot.py", await page.locator(".source").textContent());
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "mastermind.mjs" }).click();
  await (await download).saveAs(join(scratch, "mastermind.mjs"));
}

const visit = async (url) => (await fetch(url)).text();

test("the front page's steps work in their order, and end with a claimed bot on it", async () => {
  await admin("/events/final/close");
  const page = await open("/?variant=3x4");
  expect(await page.locator("main a").first().getAttribute("href")).toBe("/code");
  await saveFiles(page);
  const [claim, command, newGame, guess] = await page.locator(".command").allTextContents();
  const key = (await shell(claim)).trim();
  const id = await visit(newGame.replace("KEY", key));
  expect(await visit(guess.replace("GAME_ID", id))).toMatch(/^\d \d 1 /);
  await shell(`${command.replace("KEY", key)} --games 1`);
  await page.locator(".standings").getByRole("link", { name: "MyBot" }).waitFor();
});

test("while an event is open, every page says so and its commands enter it", async () => {
  await saveFiles(await open("/?variant=3x4"));
  await openEvent("plain", ["Careful"], { games: 3, variant: "3x4" });
  const page = await open("/");
  const fill = (line) => line.replace("MyBot", "Careful").replace("KEY", keys.Careful);
  const [trial, entry, address] = await page.locator("pre").allTextContents();
  const spent = async () => (await getJson(server, "/events/plain")).progress[0].started;
  expect(await page.locator("p:has(+ pre)").nth(1).textContent()).toContain("your whole entry");

  await shell(`${trial} --games 1`);
  expect(await spent()).toBe(0);
  await visit(fill(address));
  expect(await spent()).toBe(1);
  await shell(fill(entry));
  expect(await spent()).toBe(3);

  const { matches } = await getJson(server, "/players/random/matches");
  for (const path of [
    "/events/plain",
    "/docs",
    "/play",
    "/players/random",
    `/games/${matches[0].id}`,
  ]) {
    await page.goto(path);
    expect(await page.locator(".notice").textContent()).toContain("entrant's key counts");
    expect(await page.locator("pre").allTextContents()).toContain(entry);
  }
});

test("on a phone no flag is split across lines, and the menu's links fit a finger", async () => {
  const page = await open("/", PHONE);
  const split = await page.evaluate(() =>
    [...document.querySelectorAll(".command span")]
      .filter(
        (piece) =>
          piece.offsetHeight > 30 && piece.offsetWidth < piece.parentNode.offsetWidth * 0.8,
      )
      .map((piece) => piece.textContent),
  );
  expect([split, await page.locator(".command span").allTextContents()]).toEqual([
    [],
    expect.arrayContaining(["--key KEY"]),
  ]);
  for (const link of await page.locator(".site a").all()) {
    expect((await link.boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
});
