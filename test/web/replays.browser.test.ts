import { beforeAll, expect, test } from "vitest";
import {
  browserForThisFile,
  commandFor,
  DESKTOP,
  expectAccessible,
  LOOKS,
} from "../support/browser.ts";
import { getJson, serverForThisFile } from "../support/command.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const command = commandFor(server);
const LONG_NAME = "W".repeat(64);
let matchId: string;

beforeAll(async () => {
  await command("bot --strategy random --games 120 --name Sloppy");
  await command(`bot --strategy random --games 5 --name ${LONG_NAME}`);
  matchId = (await getJson(server, "/players/Sloppy/matches")).matches.at(-1).id;
});

async function playPractice(options, guesses) {
  const protocol = async (path) => (await fetch(`${server.url}/himastermind/${path}`)).text();
  const id = await protocol(`newgame/Buggy?${options}`);
  for (const guess of guesses) await protocol(`play/${id}/${guess}`);
  await expect.poll(async () => (await fetch(`${server.url}/games/${id}`)).status).toBe(200);
  return `/games/${id}`;
}

const analysed = (page) => page.getByText(/The costliest guess was|about as good as/).waitFor();
const notes = (page, turn) =>
  page.locator(`.board li:nth-child(${turn}) .insight > span`).allTextContents();

test.each(LOOKS)(
  "the lessons are accessible and fit on a %s in %s",
  async (_size, _scheme, look) => {
    const page = await newPage(look);
    const players = ["Sloppy", "Sloppy?guesses=7", LONG_NAME].map((name) => `/players/${name}`);
    for (const path of [...players, `/games/${matchId}`, "/play?variant=digits", "/docs"]) {
      await page.goto(path);
      await expectAccessible(page);
    }
    await page.goto(`/games/${matchId}/1`);
    await analysed(page);
    await expectAccessible(page);
  },
);

test("an author gets from / to their costliest guess in three clicks", async () => {
  const page = await newPage();
  await page.goto("/");
  await page.getByRole("link", { name: "Sloppy" }).first().click();
  await page.locator("#worst a").first().click();
  await page.getByRole("link", { name: /^guess \d+$/ }).click();

  const costs = (await page.locator(".costly").allTextContents()).map(
    (text) => text.split(/[ :]/)[1],
  );
  const named = await page.locator("li:target.costliest .costly").textContent();
  expect(named).toContain(`cost ${Math.max(...costs).toFixed(2)}: try `);

  const lucks = (await page.locator(".insight").allTextContents()).map((text) =>
    Number(/luck (\S+\.\d\d)/.exec(text)[1]),
  );
  const stored = Number(await page.locator("dt:text-is('Luck') + dd").textContent());
  expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) - stored)).toBeLessThan(0.07);
});

test("without scripts, a bar leads to its games, and a replay leads back", async () => {
  const page = await newPage({ ...DESKTOP, javaScriptEnabled: false });
  await page.goto("/players/Sloppy");
  await page.getByTitle(/won in 7 guesses/).click();
  await page.locator("#games a").first().click();
  const last = page.locator("#games tbody a").last();
  const name = await last.textContent();
  await last.click();
  await page.getByText("won in 7 guesses").waitFor();
  await page.getByRole("link", { name: "Back to the match" }).click();
  await page.getByRole("heading", { name: "Games won in 7 guesses" }).waitFor();
  expect(await page.locator("tr:target a").textContent()).toBe(name);
});

test("a match's page says on which turns its bot loses guesses", async () => {
  const page = await newPage();
  await page.goto(`/games/${matchId}`);
  await page
    .getByText(/loses 0\.\d\d guesses a game .* most on turn \d.* a sample of 40 of its/)
    .waitFor();
});

test("a replay counts the secrets, finds the contradiction and names a better guess", async () => {
  const page = await newPage();
  await page.goto(await playPractice("secret=777777", ["012345", "666661", "777777"]));
  await analysed(page);
  expect(await notes(page, 2)).toEqual([
    "4,096 possible, 729 left",
    "",
    "contradicts guess 1",
    expect.stringMatching(/^cost 0\.\d\d: try \d{6}$/),
  ]);
});

test("in nonzero, a guess with a 0 is not called a possible secret", async () => {
  const page = await newPage();
  await page.goto(await playPractice("variant=nonzero&secret=777777", ["012345", "777777"]));
  await analysed(page);
  expect(await notes(page, 1)).toContain("no secret holds these symbols");
});
