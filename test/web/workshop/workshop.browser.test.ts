import { expect, test } from "vitest";
import { rulesOf } from "../../../src/game/rules/variants.ts";
import { starterFor } from "../../../src/web/workshop/starters.ts";
import { browserForThisFile, DESKTOP, expectAccessible } from "../../support/browser.ts";
import { getJson, serverForThisFile } from "../../support/command.ts";
import { firefoxForThisFile, textOf } from "../../support/firefox.ts";
import { editorOf, outcomeOf, press, run, sourceOf, write } from "./page.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const openFirefox = firefoxForThisFile(server);
const SMALL = "/code?variant=3x4&language=javascript";
const STARTER = starterFor(rulesOf("3x4"), "javascript");
const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, colorScheme: "dark" };
const withLine = (line) => STARTER.replace("  const codes", `  ${line}\n$&`);

async function open(path = SMALL, look = DESKTOP) {
  const page = await newPage(look);
  await page.goto(path);
  await editorOf(page).waitFor();
  return page;
}

test("on plain http, the front page leads to a changed Python bot on the ladder", async () => {
  const page = await newPage();
  // Loopback counts as secure, so the server answers here under a classroom's address.
  await page.context().route("http://classroom.test/**", async (route) => {
    const url = route.request().url().replace("http://classroom.test", server.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.routeWebSocket(/./, () => {});
  await page.goto("http://classroom.test/");
  await page.locator("main a[href^='/code']").first().click();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await editorOf(page).waitFor();
  await write(page, (await sourceOf(page)).replace('"1111"', '"1123"'));
  expect(await run(page)).toBe("5.04 guesses a game.");
  await press(page, "Put on the ladder");
  await page.getByLabel("Bot's name").fill("First Try");
  await page.keyboard.press("Enter");

  expect(await outcomeOf(page)).toBe("FirstTry is number 1 on the ladder.");
  expect(await page.locator("#result").textContent()).toContain("1,296 secrets, 6,527 in total");
  const { standings } = await getJson(server, "/leaderboard?variant=classic");
  expect(standings).toMatchObject([{ player: "FirstTry", games: 100, wins: 100 }]);
  await page.getByRole("link", { name: "Standings", exact: true }).click();
  await page.getByRole("heading", { name: /FirstTry/ }).waitFor();
}, 240_000);

test("Run asks the server nothing, and says how the bot compares", async () => {
  const page = await open();
  expect(await run(page)).toBe("3.91 guesses a game.");
  await page.getByRole("row", { name: /knuth/ }).waitFor();
  await page.locator("#games .lesson p").first().waitFor();

  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await write(page, STARTER.replace('"111"', '"112"'));
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => outcomeOf(page)).toBe("3.47 guesses a game. 0.44 better than last time.");
  await write(page, STARTER.replace("codes[0]", "codes[Math.floor(Math.random() * codes.length)]"));
  expect(await run(page)).toMatch(/^About 3\.\d\d guesses a game\. 0\.\d\d worse/);
  expect(await page.locator("#result").textContent()).toMatch(/± 0\.\d\d.*uses random numbers/);
  expect(requests.filter((url) => url.startsWith("http"))).toEqual([]);
  await expectAccessible(page);
});

test("an error names its line, and its game can be stepped through with what it printed", async () => {
  const page = await open(SMALL, TABLET);
  await write(page, "function choose(history) {\n  return '111' '112';\n}");
  expect(await run(page)).toBe("Your code does not run.");
  expect(await page.locator(".cm-lintRange-error").first().textContent()).toContain("return");

  const buggy = 'console.log("<b>turn", history.length); if (history[0][1] === 2) oops();';
  await write(page, withLine(buggy));
  expect(await run(page)).toBe("Your bot fails on 9 of the 64 secrets.");
  await page
    .locator("#result")
    .getByRole("link", { name: /^Line 4/ })
    .click();
  expect(await page.locator(".cm-activeLine").textContent()).toContain("oops()");
  expect(await page.getByLabel("Secret", { exact: true }).locator("option").count()).toBe(9);
  await press(page, "Step on");
  expect(await page.locator("#call").textContent()).toBe('Call 1 of 2: choose([]) returned "111"');
  await press(page, "Step on");
  expect(await page.locator("#call").textContent()).toMatch(/oops is not defined.*<b>turn 1/);
  await expectAccessible(page);
});

test("Stop ends endless output, and a Run that waits for Python", async () => {
  const page = await open();
  const endless = withLine('for (;;) console.log("again");');
  await write(page, endless);
  await press(page, "Run");
  await page.getByText("is there an endless loop?").waitFor();
  expect(await run(page, "Stop")).toBe("Stopped.");
  expect(await sourceOf(page)).toBe(endless);

  await page.route("**/js/python/**", () => {});
  await page.getByLabel("Python").check();
  await write(page, "# typed before Python came");
  await press(page, "Run");
  expect(await run(page, "Stop")).toBe("Stopped.");
  expect(await sourceOf(page)).toBe("# typed before Python came");
});

test("work survives a reload and a second tab, and a file opens in its place", async () => {
  const page = await open();
  await write(page, "// one");
  const second = await page.context().newPage();
  await second.goto(SMALL);
  await editorOf(second).press("End");
  await second.keyboard.type(" and two");
  await expect.poll(() => editorOf(page).textContent()).toBe("// one and two");
  await page.reload();
  expect(await editorOf(page).textContent()).toBe("// one and two");

  const choose = (name, text) =>
    page
      .locator("#file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("bot.docx", "words");
  await page.getByText("A bot is a file that ends in .py or .js.").waitFor();
  await choose("Bot.JS", "\uFEFF// café\r\n// three");
  await press(page, "Replace it");
  await expect.poll(() => sourceOf(page)).toBe("// café\n// three");
});

test("a match that a lost connection left half played is finished, not abandoned", async () => {
  const page = await open(SMALL, { ...DESKTOP, expectedErrors: /Failed to load resource/ });
  await page.route("**/turns", (route) =>
    route.request().postDataJSON().turn === 1 ? route.continue() : undefined,
  );
  await press(page, "Put on the ladder");
  await page.getByLabel("Bot's name").fill("Patient");
  await press(page, "Claim it and play");
  await page.waitForRequest((request) => request.postData()?.includes('"turn":2'));
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.unroute("**/turns");

  await page.getByText("half played").waitFor();
  await write(page, STARTER.replace('"111"', '"112"'));
  expect(await run(page, "Put on the ladder")).toBe("Patient is number 1 on the ladder.");
  const { standings } = await getJson(server, "/leaderboard?variant=3x4");
  expect(standings).toMatchObject([{ player: "Patient", games: 100, wins: 100 }]);
});

test("Python's files may be kept for good, and no other page loads the editor", async () => {
  const page = await newPage();
  const python = page.waitForResponse("**/js/python/**");
  await page.goto("/code");
  expect((await python).headers()["cache-control"]).toContain("immutable");
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.goto("/", { waitUntil: "load" });
  expect(urls.filter((url) => /workshop|sandbox/.test(url))).toEqual([]);
});

test("Firefox gives the same score, by keyboard alone", async () => {
  const page = await openFirefox(SMALL);
  await (await page.waitForSelector("[role=textbox]")).focus();
  for (const key of ["Escape", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect
    .poll(() => textOf(page, "#status"), { timeout: 60_000 })
    .toBe("3.91 guesses a game.");
});
