import { expect, test } from "vitest";
import { browserForThisFile, DESKTOP, expectAccessible, PHONE } from "../support/browser.ts";
import { getJson, serverForThisFile } from "../support/command.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const TURNS = "**/api/v1/matches/*/turns";
const WITH_FAILURES = { ...DESKTOP, expectedErrors: /Failed to load resource/ };

const expectStatus = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const draftOf = (page) => page.getByLabel("Your guess", { exact: true }).inputValue();

/** The page draws no secret of its own, so its start request is given one. */
async function openGame(secret, look = DESKTOP, path = "/play") {
  const page = await newPage(look);
  await page
    .context()
    .route("**/api/v1/matches", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), secrets: [secret] } }),
    );
  await page.goto(path);
  await expectStatus(page, "Guess 1");
  return page;
}

async function guessesOnServer(page) {
  const id = (await page.locator("#replay-link").getAttribute("href")).split("/").at(-1);
  return (await getJson(server, `/matches/${id}`)).results[0].moves.map(({ guess }) => guess);
}

test("a color game is won by touch, across a reload, and is practice", async () => {
  const page = await openGame("RBGO", PHONE);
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

test("a second Enter on the last guess leaves the result on show", async () => {
  const page = await openGame("VGOB");
  await page.keyboard.type("rgby\nyrgb\nygbr\nwomv\nomry\n\n");
  await expectStatus(page, "You lose! The secret was VGOB.");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("status").textContent()).toBe("You lose! The secret was VGOB.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectStatus(page, "Guess 1 of 5");
  await page.keyboard.type("vgob\n");
  await expectStatus(page, "You win! It took 1 guess.");
});

test("a digits game is played by mouse, and given up only once that is confirmed", async () => {
  const page = await openGame("126588", DESKTOP, "/play?variant=digits");
  await page.getByText("which may repeat").waitFor();
  for (const name of "123456") await press(page, name);
  await page.keyboard.press("Enter");
  await expectStatus(page, "2 right, 2 elsewhere");
  page.once("dialog", (dialog) => dialog.dismiss());
  await press(page, "Give up");
  await page.keyboard.type("111111\n");
  await expectStatus(page, "Guess 3 of 100");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Give up");
  await expectStatus(page, "The secret was 126588");
});

test("a guess is edited where the caret is", async () => {
  const page = await openGame("VGOB");
  await page.keyboard.type("rgby");
  for (const key of ["ArrowLeft", "Backspace", "Backspace", "w", "o"])
    await page.keyboard.press(key);
  expect(await draftOf(page)).toBe("RWOY");
});

test("what is typed during a slow reply is kept, and played in order", async () => {
  const page = await openGame("VGOB");
  let answer = () => {};
  const slow = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route(TURNS, (route) => slow.then(() => route.continue()));
  await page.keyboard.type("rgby\nwomv\nvg");
  await expectStatus(page, "Waiting for the server");
  expect(await page.locator("li.waiting").count()).toBe(2);
  answer();
  await expectStatus(page, "Guess 3 of 5");
  expect([await guessesOnServer(page), await draftOf(page)]).toEqual([["RGBY", "WOMV"], "VG"]);
});

test("a hung request is given up on, and trying again plays its guess once", async () => {
  const page = await openGame("VGOB", WITH_FAILURES);
  await page.route(TURNS, (route) => void route.fetch(), { times: 1 });
  await page.keyboard.type("rgby\n");
  await expectStatus(page, "No answer from the server");
  await press(page, "Try again");
  await expectStatus(page, "Guess 2 of 5");
  expect(await guessesOnServer(page)).toEqual(["RGBY"]);
});

test("a start whose reply is lost is not made twice", async () => {
  const page = await newPage(WITH_FAILURES);
  await page.goto("/play");
  let lost = { id: "" };
  const loseReply = async (route) => {
    lost = await (await route.fetch()).json();
    await route.abort();
  };
  await page.route("**/api/v1/matches", loseReply, { times: 1 });
  await page.keyboard.type("rgby\n");
  await expectStatus(page, "No answer from the server");
  await page.keyboard.press("Enter");
  await expectStatus(page, /Guess 2 of 5|You win/);
  expect(await page.locator("#replay-link").getAttribute("href")).toBe(`/games/${lost.id}`);
});

test("while reads fail, guesses still count and are shown", async () => {
  const page = await openGame("VGOB", WITH_FAILURES);
  await page.route("**/api/v1/matches/*", (route) => route.abort(), { times: 1 });
  await page.keyboard.type("rgby\n");
  await expectStatus(page, "Guess 2 of 5");
  await page.keyboard.type("vgob\n");
  await expectStatus(page, "Your guesses are kept");
  await press(page, "Try again");
  await expectStatus(page, "You win! It took 2 guesses.");
});

test("a guess from a tab that has fallen behind is handed back, not dropped", async () => {
  const first = await openGame("VGOB");
  await first.keyboard.type("rgby\n");
  await expectStatus(first, "Guess 2");
  const second = await first.context().newPage();
  await second.goto("/play");
  await expectStatus(second, "Guess 2");
  await first.keyboard.type("womv\n");
  await expectStatus(first, "Guess 3");

  await second.keyboard.type("vgob\n");
  await expectStatus(second, "Not played, because the game had moved on elsewhere: VGOB. Guess 3");
  await second.keyboard.press("Enter");
  await expectStatus(second, "You win! It took 3 guesses.");
});

test("an error about the name or the key points to its box", async () => {
  const claim = { method: "POST", body: '{"name": "Claimed"}' };
  const { key } = await (await fetch(`${server.url}/api/v1/players`, claim)).json();
  const page = await openGame("VGOB", WITH_FAILURES);
  await page.getByText("Play under a name?").click();
  await page.getByLabel("Name").fill("two words");
  await page.getByLabel("Your guess", { exact: true }).fill("rgby");
  await page.keyboard.press("Enter");
  for (const [box, words, mend] of [
    ["name", "A name cannot hold a space", "Claimed"],
    ["key", "put its key in the Key box", "pass→word"],
    ["key", "correct the Key box", key],
  ]) {
    await expectStatus(page, words);
    await page.locator(`#${box}[aria-invalid]:focus`).fill(mend);
    await page.keyboard.press("Enter");
  }
  await expectStatus(page, "Guess 2 of 5");
});

test("the controls stay still under a finger, and a fifth peg is refused aloud", async () => {
  const page = await openGame("RBGO", PHONE);
  const button = (name) => page.getByRole("button", { name, exact: true });
  for (const name of ["violet", "orange", "green", "yellow", "red"]) await button(name).tap();
  await expectStatus(page, "VOGYR was not entered: it has 5 colors, not 4");
  await button("Guess").scrollIntoViewIfNeeded();
  const { x, y, width } = await button("Guess").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + 5);
  await expectStatus(page, "Guess 2 of 5");
  await page.touchscreen.tap(x + width / 2, y + 5);
  expect([await draftOf(page), (await button("Guess").boundingBox()).y]).toEqual(["", y]);
  await expectStatus(page, "Guess 2 of 5");
});

test.each(["W,O,M,V", "['w', 'o', 'm', 'v'] ", "Ｗ-Ｏ-Ｍ-Ｖ"])("%s can be pasted", async (text) => {
  const page = await openGame("VGOB");
  await page.locator("#guess").focus();
  await page.keyboard.insertText(text);
  expect(await draftOf(page)).toBe("WOMV");
});

test("a reload keeps the name, the key, the half-made guess and those on their way", async () => {
  const page = await openGame("VGOB", WITH_FAILURES);
  await page.keyboard.type("rgby\n");
  await expectStatus(page, "Guess 2");
  await page.getByText("Play under a name?").click();
  await page.getByLabel("Name").fill("Later");
  await page.getByLabel("Key").fill("mm_typed");
  await page.getByText("Your next game will use").waitFor();

  const played = new Promise((resolve) =>
    page.route(TURNS, (route) => resolve(route.fetch()), { times: 1 }),
  );
  await page.locator("#guess").pressSequentially("womv\nyrgb\nvg");
  await played;
  await page.reload();
  await expectStatus(page, "Guess 4 of 5");
  expect(await guessesOnServer(page)).toEqual(["RGBY", "WOMV", "YRGB"]);
  const boxes = ["#guess", "#name", "#key"].map((box) => page.locator(box).inputValue());
  expect(await Promise.all(boxes)).toEqual(["VG", "Later", "mm_typed"]);
});

test.each([
  ["10x3", "1231231231", "1111111111"],
  ["2x10-distinct", "01", "98"],
])("%s is played on a phone, and replayed", async (variant, secret, miss) => {
  const page = await openGame(secret, PHONE, `/play?variant=${variant}`);
  await page.keyboard.type(`${miss}\n${secret}\n`);
  await expectStatus(page, "It took 2 guesses");
  await expectAccessible(page);
  await page.getByRole("link", { name: "See the analysis" }).tap();
  await expectStatus(page, /costliest|about as good/);
  await expectAccessible(page);
});
