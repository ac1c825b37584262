import { setTimeout as sleep } from "node:timers/promises";
import { countLive } from "./client.ts";
import { median, printTable, spread } from "./figures.ts";
import { benchServer, playMatch, playSingle } from "./games.ts";
import { LocalServer } from "./local-server.ts";

const ROUNDS = 5;
const ROUND_MS = 12_000;
const TIMED_GAMES = 40;
/** Objects close after 10 idle seconds. Waiting that out keeps one side's clean-up out of the other's turn. */
const REST_MS = 11_000;

/** The floor and the server take turns, so that both meet the same machine. */
export async function benchSpeed(): Promise<void> {
  const floor = await new LocalServer(["bench/workers/floor.ts"]).start();
  const server = await benchServer().start();
  const rate = async (
    target: LocalServer,
    connections: number,
    play: () => Promise<unknown>,
  ): Promise<number> => {
    const startedAt = performance.now();
    let played = 0;
    const connection = async (): Promise<void> => {
      for (; performance.now() - startedAt < ROUND_MS; played++) await play();
    };
    await Promise.all(Array.from({ length: connections }, connection));
    // A game is not done until history has it.
    for (let poll = 0; target === server && (await countLive(server)) > 0; poll++) {
      if (poll === 1000) throw new Error("games were left out of history");
      await sleep(10);
    }
    return (1000 * played) / (performance.now() - startedAt);
  };

  const rounds: Record<"singles" | "guess" | "matches", [number, number][]> = {
    singles: [],
    guess: [],
    matches: [],
  };
  try {
    // Round 0 warms both up.
    for (let round = 0; round <= ROUNDS; round++) {
      const floorRate = await rate(floor, 16, () => playSingle(floor));
      await sleep(REST_MS);
      const singles = await rate(server, 16, () => playSingle(server));
      const matches = 1000 * (await rate(server, 4, () => playMatch(server, 1000)));
      await sleep(REST_MS);
      const [floorTimes, serverTimes]: [number[], number[]] = [[], []];
      for (let game = 0; game < TIMED_GAMES; game++) {
        floorTimes.push(...(await playSingle(floor)));
        serverTimes.push(...(await playSingle(server)));
        await sleep(10);
      }
      if (round === 0) continue;
      rounds.singles.push([floorRate, singles]);
      rounds.matches.push([floorRate, matches]);
      rounds.guess.push([median(floorTimes), median(serverTimes)]);
    }
  } finally {
    await Promise.all([floor.dispose(), server.dispose()]);
  }

  const row = (
    measure: string,
    pairs: [number, number][],
    digits: number,
    ratioDigits: number,
  ): string[] => [
    measure,
    spread(
      pairs.map(([base]) => base),
      digits,
    ),
    spread(
      pairs.map(([, ours]) => ours),
      digits,
    ),
    spread(
      pairs.map(([base, ours]) => ours / base),
      ratioDigits,
    ),
  ];
  printTable(
    `Speed: median of ${ROUNDS} rounds (least to most)`,
    ["measure", "floor", "server", "ratio"],
    [
      row("single games a second, 16 connections", rounds.singles, 1, 2),
      row("median ms of a guess, 1 connection", rounds.guess, 2, 2),
      row("games a second in matches of 1,000, 4 connections", rounds.matches, 0, 0),
    ],
  );
}
