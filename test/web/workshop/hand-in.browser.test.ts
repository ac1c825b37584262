import { expect, test } from "vitest";
import { ApiClient } from "../../../src/api/client.ts";
import { rulesOf } from "../../../src/game/rules/variants.ts";
import { starterFor } from "../../../src/web/workshop/starters.ts";
import { browserForThisFile, DESKTOP, expectAccessible } from "../../support/browser.ts";
import { serverForThisFile } from "../../support/command.ts";
import { ADMIN_TOKEN } from "../../support/local-server.ts";
import { editorOf, outcomeOf, press, run, sourceOf, write } from "./page.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const HOUR_MS = 3_600_000;
const STARTER = starterFor(rulesOf("3x4"), "javascript");
const admin = (route, input) =>
  new ApiClient({ url: server.url, token: ADMIN_TOKEN }).call(route, input);
const fromNow = (ms) => new Date(Date.now() + ms).toISOString();
const newsOf = (page) => page.getByRole("region", { name: "Hand-ins" }).textContent();
const handedIn = async (slug) =>
  (await admin("GET /admin/events/{slug}/hand-ins", { params: { slug } })).handIns;

/** Enters the names in an event on 3x4, whose deadline is in an hour. */
async function enrol(slug, names) {
  const { keys } = await admin("POST /admin/keys", { body: { names, codes: true } });
  const times = { opensAt: fromNow(HOUR_MS), closesAt: fromNow(2 * HOUR_MS) };
  const terms = { slug, variant: "3x4", games: 10, entrants: names, playsHandIns: true };
  await admin("POST /admin/events", { body: { ...terms, ...times } });
  return keys.map((issued) => ({ ...issued, link: `#name=${issued.name}&key=${issued.key}` }));
}

async function open(address, options = {}) {
  const page = await newPage({ ...DESKTOP, ...options });
  await page.goto(address);
  await editorOf(page).waitFor();
  return page;
}

test("a personal link hands in, warns of a failing bot, and brings the work to another computer", async () => {
  const [{ link, key }] = await enrol("spring", ["Alpha"]);
  const page = await open(`/code?language=javascript${link}`);
  expect(page.url()).not.toContain(key);
  expect(await sourceOf(page)).toBe(STARTER);

  await write(page, 'function choose() { return "111"; }');
  await press(page, "Hand in");
  expect(await page.getByRole("dialog").textContent()).toContain("failed in 63 games of the 64");
  await expectAccessible(page);
  expect(await run(page, "Cancel")).toBe("Nothing was handed in.");
  expect(await handedIn("spring")).toEqual([]);

  const source = `${STARTER}// <img src=x>`;
  await write(page, source);
  expect(await run(page, "Hand in")).toBe("Handed in.");
  expect(await newsOf(page)).toContain("Handed in before the deadline");
  expect(await handedIn("spring")).toMatchObject([{ player: "Alpha", source }]);

  const home = await open(`/code${link}`);
  expect(await sourceOf(home)).toBe(source);
  await write(home, `${source} at home`);
  expect(await run(home, "Hand in")).toBe("Handed in.");
  await page.reload();
  expect(await sourceOf(page)).toBe(`${source} at home`);
  await write(home, STARTER);
  await home.reload();
  expect(await sourceOf(home)).toBe(STARTER);

  await admin("PATCH /admin/events/{slug}", {
    params: { slug: "spring" },
    body: { opensAt: fromNow(0) },
  });
  await write(page, `${source} too late`);
  expect(await run(page, "Hand in")).toBe("Handed in, but after the deadline.");
  expect(await newsOf(page)).toMatch(/after the deadline.*counts instead.*at home/s);
});

test("a slip's code signs in, and keeps what has just been typed", async () => {
  const [{ code }] = await enrol("summer", ["Bravo"]);
  const page = await open("/code?variant=3x4&language=javascript", {
    expectedErrors: /Failed to load resource/,
  });
  await write(page, `${STARTER}// mine`);
  await press(page, "Hand in");
  await page.getByLabel("Code", { exact: true }).fill("0000-0000-0000");
  await page.keyboard.press("Enter");
  await page.getByText("No slip has this code").waitFor();
  await page.getByLabel("Code", { exact: true }).fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  expect(await outcomeOf(page)).toBe("Handed in.");
  expect(await handedIn("summer")).toMatchObject([
    { player: "Bravo", source: `${STARTER}// mine` },
  ]);
});

test("students who share a computer never get each other's code or name", async () => {
  const [first, second] = await enrol("autumn", ["Charlie", "Delta"]);
  const page = await open(`/code?language=javascript${first.link}`);
  const arrive = async ({ link, name }) => {
    await page.goto(`/code?language=javascript${link}`);
    await page.getByText(`${name}, not you?`).waitFor();
  };
  await write(page, "// Charlie's");
  await arrive(second);
  expect(await sourceOf(page)).toBe(STARTER);
  await arrive(first);
  expect(await sourceOf(page)).toBe("// Charlie's");

  await press(page, "not you?");
  await press(page, "Clear it");
  await page.getByText("not you?").waitFor({ state: "detached" });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/charlie|mm_/i);

  await arrive(second);
  await page.goto(`/code?language=javascript${first.link.slice(0, -4)}`);
  await page.getByText("This personal link is not whole").waitFor();
  expect(await page.getByText("Delta").count()).toBe(0);
});

test("work that is not yet handed in follows a bot to its new name", async () => {
  const [{ link, key }] = await enrol("winter", ["RealName"]);
  const page = await open(`/code?language=javascript${link}`);
  await write(page, "// an hour's work");
  await admin("PATCH /admin/players/{name}", {
    params: { name: "RealName" },
    body: { name: "Echo" },
  });
  await page.goto(`/code?language=javascript#name=Echo&key=${key}`);
  await page.getByText("Echo, not you?").waitFor();
  expect(await sourceOf(page)).toBe("// an hour's work");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/realname/i);
});
