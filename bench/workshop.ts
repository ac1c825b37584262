// The workshop in Chromium: how soon it can be used, what it downloads, and how fast it scores.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import { rulesOf } from "../src/game/rules/variants.ts";
import { starterFor } from "../src/web/workshop/starters.ts";
import { LocalServer, MASTERMIND_BIN } from "../test/support/local-server.ts";
import { median, printTable, spread } from "./figures.ts";

const RUNS = Number(process.env.RUNS ?? 5);
const STUDENTS = 30;
/** For the spare interpreters to start, as they would while a student edits. */
const PAUSE_MS = 3000;

export async function benchWorkshop(): Promise<void> {
  const server = await new LocalServer().start();
  // A profile on disk, as a student has: a private window keeps no large file.
  const browser = await chromium.launchPersistentContext(join(server.folder, "profile"), {
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    baseURL: server.url,
  });
  browser.setDefaultTimeout(0);
  try {
    const first = await visit(browser);
    await first.page.close();
    const second = await visit(browser);
    printTable(
      "Opening /code",
      ["visit", "takes typing, s", "Python is ready, s", "kB downloaded", "of them Python's"],
      [
        ["first", ...first.figures],
        ["second", ...second.figures],
      ],
    );
    await compareScoring(second.page, server.folder);
    await openTogether(first.urls);
  } finally {
    await browser.close();
    await server.dispose();
  }
}

async function visit(
  browser: BrowserContext,
): Promise<{ page: Page; urls: string[]; figures: string[] }> {
  const page = await browser.newPage();
  const startedAt = performance.now();
  await page.goto("/code", { waitUntil: "commit" });
  await page.getByRole("textbox").press("End");
  const typing = secondsSince(startedAt);
  await page.getByText("Starting Python").waitFor({ state: "detached" });
  const ready = secondsSince(startedAt);
  const loads = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => ("transferSize" in entry ? [[entry.name, entry.transferSize]] : [])),
  );
  const kilobytes = (part: string): string => {
    const sizes = loads.flatMap(([url, size]) => (String(url).includes(part) ? Number(size) : []));
    return (sizes.reduce((sum, size) => sum + size, 0) / 1000).toFixed(0);
  };
  const urls = loads.map(([url]) => String(url)).filter((url) => url.startsWith("http"));
  const figures = [typing.toFixed(1), ready.toFixed(1), kilobytes("http"), kilobytes("/python/")];
  return { page, urls, figures };
}

async function compareScoring(page: Page, folder: string): Promise<void> {
  const rows: unknown[][] = [];
  for (const [language, label, file] of [
    ["python", "Python", "bot.py"],
    ["javascript", "JavaScript", "bot.js"],
  ] as const) {
    writeFileSync(join(folder, file), starterFor(rulesOf("classic"), language));
    await page.getByLabel(label).check();
    const [inBrowser, inCommand]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      await page.waitForTimeout(PAUSE_MS);
      let startedAt = performance.now();
      const args = [MASTERMIND_BIN, "bot", file, "--offline", "--variant", "classic"];
      const printed = execFileSync(process.execPath, args, { cwd: folder, stdio: "pipe" });
      inCommand.push(secondsSince(startedAt));

      startedAt = performance.now();
      await page.getByRole("button", { name: "Run" }).click();
      await page.waitForFunction('document.querySelector("#status").textContent');
      inBrowser.push(secondsSince(startedAt));
      const shown = await page.locator("#result").innerText();
      if (
        ![printed, shown].every((text) => /5\.76/.test(String(text)) && /exact/i.test(String(text)))
      ) {
        throw new Error(`the two scores are not both exactly 5.76:\n${printed}\n${shown}`);
      }
    }
    const ratio = (median(inBrowser) / median(inCommand)).toFixed(2);
    rows.push([label, spread(inBrowser, 2), spread(inCommand, 2), ratio]);
  }
  printTable("The starter's exact score", ["language", "Run, s", "bot FILE, s", "ratio"], rows);
}

async function openTogether(urls: readonly string[]): Promise<void> {
  const startedAt = performance.now();
  const download = async (url: string): Promise<number> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    return (await response.arrayBuffer()).byteLength;
  };
  const sizes = await Promise.all(Array(STUDENTS).fill(urls).flat().map(download));
  const megabytes = (sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(0);
  printTable(
    "First visits at one moment, over loopback",
    ["students", "requests", "MB", "s"],
    [[STUDENTS, sizes.length, megabytes, secondsSince(startedAt).toFixed(1)]],
  );
}

function secondsSince(startedAt: number): number {
  return (performance.now() - startedAt) / 1000;
}
