import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { reportMatch } from "../src/api/report.ts";
import { rulesOf } from "../src/game/rules/variants.ts";
import type { LocalServer } from "../test/support/local-server.ts";
import { probe } from "./client.ts";
import { printTable, spread } from "./figures.ts";
import { benchServer, guessFor, playMatch } from "./games.ts";

const SEED_STEP = 100_000;
const PAGES = ["/api/v1/leaderboard", "/", "/players/Bot1", "/games/S0000001"];

export async function benchCost(): Promise<void> {
  const server = await benchServer().start();
  try {
    await rowsRead(server);
    await growth(server);
    await workerCpu(server);
  } finally {
    await server.dispose();
  }
}

async function rowsRead(server: LocalServer): Promise<void> {
  const rows: unknown[][] = [];
  for (let games = SEED_STEP; games <= 1_000_000; games += SEED_STEP) {
    const bytes = await probe<number>(server, "seed", [games - SEED_STEP + 1, games]);
    if (games !== SEED_STEP && games !== 1_000_000) continue;
    const reads: number[] = [];
    for (const path of PAGES)
      reads.push((await probe<{ read: number }>(server, "rows", { path })).read);
    rows.push([games, ...reads, (bytes / 1e6).toFixed(0)]);
  }
  printTable("Rows read, with 30 players", ["single games", ...PAGES, "database MB"], rows);
}

async function growth(server: LocalServer): Promise<void> {
  const rows: unknown[][] = [];
  await playMatch(server, 1000, 100);
  for (const games of [100, 250, 500, 1000]) {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) {
      const startedAt = performance.now();
      const id = await playMatch(server, games, 100);
      await untilErased(server, id);
      times.push(performance.now() - startedAt);
    }
    const id = await playMatch(server, games, 99, 100);
    const stored = await probe<number>(server, "stored", id);
    rows.push([
      games,
      spread(times, 0),
      (stored / 1e3).toFixed(0),
      (heapOfReport(games) / 1e6).toFixed(1),
    ]);
  }
  printTable(
    "A match of 100 turns",
    ["games", "ms to play and archive", "state kB", "heap MB"],
    rows,
  );
}

/** The most that an object builds at once is a match with every move scored. Node weighs it. */
function heapOfReport(size: number): number {
  setFlagsFromString("--expose-gc");
  const heapUsed = (): number => {
    runInNewContext("gc")();
    return process.memoryUsage().heapUsed;
  };
  const before = heapUsed();
  const games = Array.from({ length: size }, () => ({
    secret: "999999",
    guesses: "123456".repeat(100),
  }));
  const terms = {
    id: "",
    player: "",
    variant: rulesOf("digits"),
    event: null,
    practice: false,
  } as const;
  const held = [games, reportMatch({ ...terms, startedAt: 0, expiresAt: 0, turnMs: [], games })];
  const bytes = heapUsed() - before;
  held.length = 0;
  return bytes;
}

async function untilErased(server: LocalServer, id: string): Promise<void> {
  for (let poll = 0; (await probe<number>(server, "stored", id)) > "[]".length; poll++) {
    if (poll === 1000) throw new Error("a match was not archived");
    await sleep(5);
  }
}

async function workerCpu(server: LocalServer): Promise<void> {
  const live = await playMatch(server, 1000, 99, 100);
  const ended = await playMatch(server, 1000);
  await untilErased(server, ended);
  const names = (count: number): string[] =>
    Array.from({ length: count }, (_, index) => `Name${index}`);
  const thousand = (value: string): string[] => new Array<string>(1000).fill(value);
  const calls: Record<string, { path: string; body?: unknown }> = {
    "a turn of 1,000 guesses": {
      path: `/api/v1/matches/${live}/turns`,
      body: { turn: 99, guesses: thousand(guessFor(99, 100)) },
    },
    "a start with 1,000 secrets": {
      path: "/api/v1/matches",
      body: { player: "Bot1", games: 1000, secrets: thousand("123456") },
    },
    "the standings page, 30 players": { path: "/" },
    "a player's page": { path: "/players/Bot1" },
    "a match's page": { path: `/games/${ended}` },
    "a page of the export": { path: "/api/v1/admin/games" },
    "the OpenAPI document": { path: "/api/v1/openapi.json" },
    "a sweep, as the cron runs it": { path: "/api/v1/admin/sweep", body: {} },
    "issuing 100 keys": { path: "/api/v1/admin/keys", body: { names: names(100) } },
    "issuing 1,000 keys": { path: "/api/v1/admin/keys", body: { names: names(1000) } },
  };
  const rows: unknown[][] = [];
  for (const [title, call] of Object.entries(calls)) {
    rows.push([title, spread(await probe<number[]>(server, "cpu", call), 1)]);
  }
  printTable("The Worker's own time, with storage replayed", ["request", "ms"], rows);
}
