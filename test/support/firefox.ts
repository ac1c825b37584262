// Pages in Firefox, found on PATH or named by FIREFOX. Playwright drives only its own build of it.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, expect, onTestFinished } from "vitest";

function findFirefox() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["firefox", "firefox-esr"].map((name) => join(folder, name)),
  );
  const path = process.env.FIREFOX ?? onPath.find(existsSync);
  if (!path) throw new Error("Install Firefox, or set FIREFOX to its path.");
  return path;
}

/**
 * Returns `openPage`, which gives a Puppeteer page with storage of its own, at that path of the
 * server. An uncaught error fails the test, unless it matches `expectedErrors`.
 */
export function firefoxForThisFile(server) {
  let launched: ReturnType<typeof puppeteer.launch> | undefined;
  afterAll(async () => (await launched)?.close());

  return async function openPage(path, { expectedErrors, viewport } = {}) {
    launched ??= puppeteer.launch({
      browser: "firefox",
      executablePath: findFirefox(),
      timeout: 0,
      extraPrefsFirefox: { "network.proxy.type": 0 },
    });
    const context = await (await launched).createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    });
    await page.setViewport(viewport ?? { width: 1280, height: 800 });
    await page.goto(new URL(path, server.url).href);
    return page;
  };
}

/** For `expect.poll`: the text of the first element that matches, or "" while there is none. */
export const textOf = (page, selector) =>
  page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
