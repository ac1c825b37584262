import { beforeAll, expect, test } from "vitest";
import {
  browserForThisFile,
  commandFor,
  DESKTOP,
  expectAccessible,
  LOOKS,
  PHONE,
} from "../support/browser.ts";
import { getJson, scratchFile, serverForThisFile } from "../support/command.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const command = commandFor(server);
let matchId: string;

const protocol = async (path) => (await fetch(`${server.url}/himastermind/${path}`)).text();

beforeAll(async () => {
  await command("bot --strategy entropy --games 300");
  await command("bot --strategy random --games 300");
  await command(`bot --strategy random --games 5 --name ${"W".repeat(64)}`);
  const names = scratchFile("names.txt", "Finalist\nAbsent");
  const [key] = (await command(`admin keys ${names}`)).stdout.match(/mm_\w+/);
  await command(
    `admin event create final --variant classic --games 50 --closes +1h --entrants ${names}`,
  );
  await command("bot --event final --name Finalist --games 40 --match-size 20", key);
  matchId = (await getJson(server, "/players/Finalist/matches")).matches[0].id;
  await command(`admin void ${matchId} --reason PowerCut`);
});

const expectStatus = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

/** The page draws no secret of its own, so its start request is given one. */
async function openGame(page, path, secret) {
  await page.route("**/api/v1/matches", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), secrets: [secret] } }),
  );
  await page.goto(path);
  await expectStatus(page, "Guess 1");
}

test.each(LOOKS)(
  "every page is accessible and fits on a %s in %s",
  async (_size, _scheme, look) => {
    const page = await newPage(look);
    const players = ["entropy", "W".repeat(64), "Absent"].map((name) => `/players/${name}`);
    const games = [`/games/${matchId}`, `/games/${matchId}/1`];
    for (const path of [
      "/",
      "/?variant=colors",
      "/?event=final",
      "/events/final",
      "/play",
      "/play?variant=digits",
      "/docs",
      ...players,
      ...games,
    ]) {
      await page.goto(path);
      await expectAccessible(page);
    }
  },
);

test("without scripts, the standings lead to a player, a match and a replay", async () => {
  const page = await newPage({ ...DESKTOP, javaScriptEnabled: false });
  await page.goto("/");
  expect(await page.locator("h1").textContent()).toBe("entropy leads");
  await page.getByRole("link", { name: "entropy" }).first().click();
  await page.getByRole("columnheader", { name: "Everyone else" }).waitFor();
  await page.locator("#games a").first().click();
  await page.getByRole("link", { name: "Game 2", exact: true }).click();
  expect(await page.locator(".board .code").first().getAttribute("aria-label")).toBe("1 1 2 2 3 4");
});

test("a replay counts the possible secrets and finds the contradiction", async () => {
  const id = await protocol("newgame/Buggy?secret=777777");
  for (const guess of ["012345", "666661", "777777"]) await protocol(`play/${id}/${guess}`);
  await expect.poll(async () => (await fetch(`${server.url}/games/${id}`)).status).toBe(200);
  const page = await newPage();
  await page.goto(`/games/${id}`);
  await expect
    .poll(() => page.locator(".insight").allTextContents(), { timeout: 30_000 })
    .toEqual([
      "1,000,000 possible ✓ consistent",
      "4,096 possible ✗ contradicts guess 1",
      "729 possible ✓ consistent",
    ]);
  await expectAccessible(page);
});

test("a color game is won by touch, across a reload, and is practice", async () => {
  const page = await newPage(PHONE);
  await openGame(page, "/play", "RBGO");
  const tap = async (names) => {
    for (const name of names.split(" "))
      await page.getByRole("button", { name, exact: true }).tap();
  };
  await tap("red red green blue Guess");
  await expectStatus(page, "cannot be repeated");
  await tap("Undo Undo Undo Undo violet orange green yellow Guess");
  await expectStatus(page, "Guess 2 of 5. Last: absent, elsewhere, right, absent.");
  await tap("red blue");
  await page.reload();
  await expectStatus(page, "Guess 2 of 5");
  await tap("green orange Guess");
  await expectStatus(page, "You win! It took 2 guesses.");
  await expectAccessible(page);

  await page.getByRole("link", { name: "See the analysis" }).tap();
  await page.getByText("colors practice").waitFor();
});

test("a color game is lost by keyboard, and the next one starts", async () => {
  const page = await newPage();
  await openGame(page, "/play", "VGOB");
  for (const [index, guess] of ["rgby", "yrgb", "ygbr", "womv", "omry"].entries()) {
    await expectStatus(page, `Guess ${index + 1} of 5`);
    await page.keyboard.type(`${guess}\n`);
  }
  await expectStatus(page, "You lose! The secret was VGOB.");
  await page.keyboard.press("Enter");
  await expectStatus(page, "Guess 1 of 5");
});

test("a digits game is played by mouse and given up", async () => {
  const page = await newPage();
  await openGame(page, "/play?variant=digits", "126588");
  for (const name of "123456") await page.getByRole("button", { name }).click();
  await page.keyboard.press("Enter");
  await expectStatus(page, "2 right, 2 elsewhere");
  await page.getByRole("button", { name: "Give up" }).click();
  await expectStatus(page, "The secret was 126588");
});
