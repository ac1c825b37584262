// Pages in Chromium, found on PATH or named by CHROMIUM.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { mastermind } from "./command.ts";
import { ADMIN_TOKEN } from "./local-server.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Rows for `test.each`: a size's name, a color scheme, and the options for `newPage`. */
export const LOOKS = Object.entries({ desktop: DESKTOP, phone: PHONE }).flatMap(([size, device]) =>
  ["light", "dark"].map((colorScheme) => [size, colorScheme, { ...device, colorScheme }]),
);

/** Returns `newPage`. A console error fails the test, unless it matches `expectedErrors`. */
export function browserForThisFile(server) {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
    if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());

  return async function newPage({ expectedErrors, ...options } = DESKTOP) {
    const context = await browser.newContext({ baseURL: server.url, ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    });
    return page;
  };
}

/** Runs the command against `server` as its organizer, and as a player if given a key. */
export const commandFor =
  (server) =>
  (line, key = "") =>
    mastermind(line, {
      env: { MASTERMIND_URL: server.url, MASTERMIND_KEY: key, MASTERMIND_ADMIN_TOKEN: ADMIN_TOKEN },
    });

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${page.url()} ${id} ${nodes[0].html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(page.viewportSize().width);
}
