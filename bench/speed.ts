import { setTimeout as sleep } from "node:timers/promises";
import { countLive } from "./client.ts";
import { median, printTable, spread } from "./figures.ts";
import { benchServer, playMatch, playSingle } from "./games.ts";
import { LocalServer, OUTSIDE_ADDRESS } from "./local-server.ts";

const ROUNDS = 5;
const TURN_MS = 8000;
const TIMED_GAMES = 40;
/** Objects close after 10 idle seconds. Resting keeps one turn's clean-up out of the next. */
const REST_MS = 11_000;

type Round = Record<"floor" | "singles" | "metered" | "matches" | "floorMs" | "serverMs", number>;

/** The floor and the server take turns, so that both meet the same machine. */
export async function benchSpeed(): Promise<void> {
  const floor = await new LocalServer(["bench/workers/floor.ts"]).start();
  const server = await benchServer().start();
  const rounds: Round[] = [];
  try {
    const warmUp = await playRound(floor, server);
    console.log(`Warmed up, at ${warmUp.singles.toFixed(0)} games a second.`);
    while (rounds.length < ROUNDS) rounds.push(await playRound(floor, server));
  } finally {
    await Promise.all([floor.dispose(), server.dispose()]);
  }

  const row = (measure: string, base: keyof Round, ours: keyof Round, digits: number): string[] => [
    measure,
    spread(
      rounds.map((round) => round[base]),
      digits,
    ),
    spread(
      rounds.map((round) => round[ours]),
      digits,
    ),
    spread(
      rounds.map((round) => round[ours] / round[base]),
      digits && 2,
    ),
  ];
  printTable(
    `Speed: median of ${ROUNDS} rounds (least to most)`,
    ["measure", "floor", "server", "ratio"],
    [
      row("single games a second, 16 connections", "floor", "singles", 1),
      row("the same, with the rate limit and the budget on", "floor", "metered", 1),
      row("median ms of a guess, 1 connection", "floorMs", "serverMs", 2),
      row("games a second in matches of 1,000, 4 connections", "floor", "matches", 0),
    ],
  );
}

async function playRound(floor: LocalServer, server: LocalServer): Promise<Round> {
  // A game is not done until history has it.
  const archived = async (): Promise<void> => {
    for (let poll = 0; (await countLive(server)) > 0; poll++) {
      if (poll === 1000) throw new Error("games were left out of history");
      await sleep(10);
    }
  };
  const singles = await perSecond(16, () => playSingle(server), archived);
  const floorRate = await perSecond(16, () => playSingle(floor));
  const { callerAddress } = server;
  server.callerAddress = OUTSIDE_ADDRESS;
  const metered = await perSecond(16, () => playSingle(server), archived);
  server.callerAddress = callerAddress;

  const [floorTimes, serverTimes]: [number[], number[]] = [[], []];
  for (let game = 0; game < TIMED_GAMES; game++) {
    floorTimes.push(...(await playSingle(floor)));
    serverTimes.push(...(await playSingle(server)));
    await archived();
  }
  const matches = 1000 * (await perSecond(4, () => playMatch(server, 1000), archived));
  return {
    floor: floorRate,
    singles,
    metered,
    matches,
    floorMs: median(floorTimes),
    serverMs: median(serverTimes),
  };
}

async function perSecond(
  connections: number,
  play: () => Promise<unknown>,
  finish?: () => Promise<void>,
): Promise<number> {
  const startedAt = performance.now();
  let played = 0;
  const connection = async (): Promise<void> => {
    for (; performance.now() - startedAt < TURN_MS; played++) await play();
  };
  await Promise.all(Array.from({ length: connections }, connection));
  await finish?.();
  const rate = (1000 * played) / (performance.now() - startedAt);
  await sleep(REST_MS);
  return rate;
}
