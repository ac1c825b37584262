// The standings and an event's page, as they look and read.
import { beforeAll, expect, test } from "vitest";
import { browserForThisFile, expectAccessible, LOOKS, PHONE } from "../support/browser.ts";
import { getJson, run, scratch, scratchFile, serverForThisFile } from "../support/command.ts";
import { contestOn } from "../support/contest.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const { admin, issueKeys, keys, openEvent, play, start } = contestOn(server);

const CLASSIC_BOT = `
from itertools import product
def feedback(a, b):
    right = sum(x == y for x, y in zip(a, b))
    return [right, sum(min(a.count(x), b.count(x)) for x in set(a)) - right]
codes = ["".join(code) for code in product("123456", repeat=4)]
while True:
    print(codes[0])
    heard = [int(count) for count in input().split()]
    codes = [code for code in codes if feedback(code, codes[0]) == heard]
`;

beforeAll(async () => {
  scratchFile("my_bot.py", CLASSIC_BOT);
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
  expect(text).toMatch(/Scored \d\.\d\d over 20 games\. 980 unplayed games count as 11/);
  expect(text).not.toMatch(/Too early|fewer guesses a game than|Play your games/);
});

test("the front page's commands work in their order, and end with a claimed bot on it", async () => {
  const page = await open("/?variant=classic");
  const [claim, newGame, guess, command] = await page.locator("pre").allTextContents();
  const { key } = JSON.parse(await shell(claim));
  const id = await shell(newGame.replace("KEY", key));
  expect(await shell(guess.replace("GAME_ID", id))).toMatch(/^\d \d 1 /);
  await shell(`${command.replace("KEY", key)} --games 1`);
  await page.locator(".standings").getByRole("link", { name: "MyBot" }).waitFor();
});

test("an event's page says which command spends the entry, and shows the plain way in", async () => {
  await openEvent("plain", ["Careful"], { games: 3, takesPlainStarts: true });
  const page = await open("/events/plain");
  const fill = (line) => line.replace("MyBot", "Careful").replace("KEY", keys.Careful);
  const [trial, entry, plainStart] = (await page.locator("pre").allTextContents()).map(fill);
  const spent = async () => (await getJson(server, "/events/plain")).progress[0].started;
  expect(await page.locator("p:has(+ pre)").nth(1).textContent()).toContain("your whole entry");

  await shell(`${trial} --games 1`);
  expect(await spent()).toBe(0);
  expect(plainStart).not.toContain("?");
  await shell(`curl ${plainStart}`);
  expect(await spent()).toBe(1);
  await shell(entry);
  expect(await spent()).toBe(3);
});
