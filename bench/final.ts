// A final of starter-like hand-ins on the organizer's page, beside the judge on the same files.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { organizerLink } from "../src/admin/links.ts";
import { closeForHandIns } from "../src/admin/terms.ts";
import { ApiClient } from "../src/api/client.ts";
import { allCodes } from "../src/game/rules/codes.ts";
import { isoTime } from "../src/game/rules/time.ts";
import { NAMED_GAMES } from "../src/game/rules/variants.ts";
import { withCommas } from "../src/game/rules/words.ts";
import { FREE_QUOTA, MATCH_USE } from "../src/server/budget/free-day.ts";
import { firstGuess, starterFor } from "../src/web/workshop/starters.ts";
import { ADMIN_TOKEN, LocalServer, MASTERMIND_BIN } from "../test/support/local-server.ts";
import { printTable } from "./figures.ts";

const GAMES = 100;
const variant = NAMED_GAMES.classic;

/** FINAL_ENTRANTS lists the classes' sizes. The judge runs beside the first. */
export async function benchFinal(): Promise<void> {
  const sizes = (process.env.FINAL_ENTRANTS ?? "30,300").split(",").map(Number);
  const rows = [];
  for (const size of sizes) {
    const server = await new LocalServer().start();
    try {
      await enterClass(server, size);
      const page = await playOnPage(server);
      const judge = size === sizes[0] ? await timeJudge(server) : undefined;
      const [seconds, each] = [page.seconds.toFixed(0), (page.seconds / size).toFixed(2)];
      const ratio =
        judge && `${judge.toFixed(0)} (page: ${(page.seconds / judge).toFixed(2)} times)`;
      // Requests are counted. Rows follow from the matches, at the rates that the tests pin.
      const most = Math.max(
        page.requests,
        page.matches * MATCH_USE.objectRows,
        page.matches * MATCH_USE.databaseRows + size * GAMES,
      );
      rows.push([
        size,
        seconds,
        each,
        ratio ?? "",
        page.heapMib.toFixed(0),
        withCommas(page.requests),
        `${((100 * most) / FREE_QUOTA).toFixed(1)}%`,
      ]);
    } finally {
      await server.dispose();
    }
  }
  const head = [
    "entrants",
    "seconds",
    "each",
    "judge --jobs 1",
    "page's heap, MiB",
    "requests",
    "of a Free day",
  ];
  printTable(`a final of ${GAMES} classic games each, on /organizer`, head, rows);
}

/** Each has its own opening. A fifth are JavaScript, and a fifth choose at random. */
async function enterClass({ url }: LocalServer, size: number): Promise<void> {
  const admin = new ApiClient({ url, token: ADMIN_TOKEN });
  const entrants = Array.from({ length: size }, (_, index) => `Bot${index}`);
  const { keys } = await admin.call("POST /admin/keys", { body: { names: entrants } });
  for (const [index, { name, key }] of keys.entries()) {
    const language = index % 5 === 1 ? "javascript" : "python";
    const opened = starterFor(variant, language).replace(
      firstGuess(variant),
      allCodes(variant)[index * 4] ?? "",
    );
    const source =
      index % 5 === 2
        ? `import random\n${opened.replace("codes[0]", "random.choice(codes)")}`
        : opened;
    const input = { params: { name }, body: { language, source } } as const;
    await new ApiClient({ url, token: key }).call("POST /players/{name}/hand-ins", input);
  }
  const opensAt = isoTime(Date.now());
  const terms = {
    variant: variant.name,
    games: GAMES,
    opensAt,
    closesAt: closeForHandIns(opensAt),
  };
  await admin.call("POST /admin/events", {
    body: { ...terms, slug: "final", entrants, playsHandIns: true },
  });
}

async function playOnPage({
  url,
}: LocalServer): Promise<Record<"seconds" | "heapMib" | "requests" | "matches", number>> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  try {
    const page = await browser.newPage();
    const counts = { requests: 0, matches: 0 };
    page.on("request", (request) => {
      counts.requests += Number(request.url().includes("/api/"));
      counts.matches += Number(request.url().endsWith("/matches"));
    });
    await page.goto(organizerLink(url, ADMIN_TOKEN));
    await page.getByRole("button", { name: "3. Final" }).click();
    await page.getByRole("button", { name: "Play the final" }).click();
    const startedAt = performance.now();
    await page.getByRole("heading", { name: "Everyone" }).waitFor({ timeout: 0 });
    const seconds = (performance.now() - startedAt) / 1000;
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { ...counts, seconds, heapMib: usedSize / 2 ** 20 };
  } finally {
    await browser.close();
  }
}

async function timeJudge({ url, folder }: LocalServer): Promise<number> {
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [MASTERMIND_BIN, ...args]);
  const handIns = join(folder, "hand-ins");
  await run("admin", "hand-ins", "final", "--out", handIns, "--url", url, "--token", ADMIN_TOKEN);
  const startedAt = performance.now();
  await run(
    "judge",
    handIns,
    "--variant",
    variant.name,
    "--jobs",
    "1",
    "--out",
    join(folder, "results"),
  );
  return (performance.now() - startedAt) / 1000;
}
