// What a request costs an isolate that has served none yet. Storage's answers are recorded on a
// running server and then given from memory, so the time is the Worker's own.
import { bundleWorker } from "../src/cli/hosting/bundle.ts";
import { startMiniflare } from "../src/cli/hosting/local/miniflare.ts";
import { loadWorker } from "../src/cli/hosting/local/worker.ts";
import type { LocalServer } from "../test/support/local-server.ts";
import { ask, probe } from "./client.ts";
import { printTable, spread } from "./figures.ts";
import { benchServer, playMatch } from "./games.ts";

const RUNS = 7;
const SEEDED_GAMES = 3000;

type Calls = Record<string, { path: string; body?: unknown }>;

export async function benchCold(): Promise<void> {
  const server = await benchServer().start();
  try {
    const calls = await chooseCalls(server);
    const recordings: string[] = [];
    for (const call of Object.values(calls)) {
      recordings.push(JSON.stringify({ ...call, answers: await probe(server, "answers", call) }));
    }
    await server.kill();

    const runs: Run[] = [];
    while (runs.length < RUNS) runs.push(await inFreshIsolates(server.folder, recordings));
    const rows = Object.keys(calls).map((title, index) => [
      title,
      ...[0, 1].map((turn) =>
        spread(
          runs.map(({ times }) => times[index]?.[turn] ?? 0),
          0,
        ),
      ),
    ]);
    printTable(
      `The Worker's own ms in a new isolate, with 30 players: median of ${RUNS} (least to most)`,
      ["request", "first time", "second time"],
      rows,
    );
    const startUps = runs.map(({ startUpMs }) => startUpMs);
    console.log(`\nAn isolate's start-up takes at most ${spread(startUps, 0)} ms.`);
  } finally {
    await server.dispose();
  }
}

async function chooseCalls(server: LocalServer): Promise<Calls> {
  await probe(server, "seed", [1, SEEDED_GAMES]);
  const game = await ask(server, "/himastermind/newgame/Bot1");
  const match = await playMatch(server, 100, 0);
  const guesses = new Array<string>(100).fill("123456");
  return {
    "a text start": { path: "/himastermind/newgame/Bot1" },
    "a guess": { path: `/himastermind/play/${game}/123456` },
    "an API start": { path: "/api/v1/matches", body: { player: "Bot1", games: 100 } },
    "a turn of 100 guesses": { path: `/api/v1/matches/${match}/turns`, body: { turn: 1, guesses } },
    "the standings as JSON": { path: "/api/v1/leaderboard" },
    "the standings as CSV": { path: "/api/v1/leaderboard?format=csv" },
    "`/`": { path: "/" },
    "a player's page": { path: "/players/Bot1" },
    "a game's page": { path: "/games/S0000001" },
    "`/docs`": { path: "/docs" },
  };
}

interface Run {
  readonly times: number[][];
  /** The runtime's whole start, shared out among its isolates. */
  readonly startUpMs: number;
}

/** Each recording gets a copy of the Worker to itself, and a copy is an isolate. */
async function inFreshIsolates(folder: string, recordings: readonly string[]): Promise<Run> {
  const { compatibilityDate, d1Databases } = (await loadWorker("wrangler.toml")).options;
  const contents = await bundleWorker("bench/workers/cold.ts");
  const workers = recordings.map((_, index) => ({
    name: `copy-${index}`,
    modules: [{ type: "ESModule" as const, path: "worker.js", contents }],
    compatibilityDate,
    d1Databases,
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  }));
  const startedAt = performance.now();
  const miniflare = await startMiniflare(folder, { workers });
  const startUpMs = (performance.now() - startedAt) / workers.length;
  try {
    const times: number[][] = [];
    for (const [index, body] of recordings.entries()) {
      const url = await miniflare.unsafeGetDirectURL(`copy-${index}`);
      times.push(JSON.parse(await (await fetch(url, { method: "POST", body })).text()));
    }
    return { times, startUpMs };
  } finally {
    await miniflare.dispose();
  }
}
