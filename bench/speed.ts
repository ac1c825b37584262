import { setTimeout as sleep } from "node:timers/promises";
import { LocalServer, OUTSIDE_ADDRESS } from "../test/support/local-server.ts";
import { countLive } from "./client.ts";
import { median, printTable, spread } from "./figures.ts";
import { benchServer } from "./games.ts";
import { type Kind, MATCH_SIZE, ScriptedGames } from "./scripted-games.ts";

const ROUNDS = 3;
const WARM_UP_MS = 1500;
/** Objects close after 10 idle seconds. Two turns fit before that, and a rest follows them. */
const TURN_MS = 4500;
const REST_MS = 11_000;
const TIMED_GAMES = 25;
const FLOOR = ["--config", "bench/workers/floor.toml"];

type Servers = Record<"floor" | "directFloor" | "server", LocalServer>;
type Round = Record<string, number>;

const RATES = {
  floor: "the floor under wrangler dev",
  directFloor: "the floor straight on the runtime",
  chosen: "single games, chosen secrets",
  ranked: "single games, ranked",
  metered: "single games, ranked, with the rate limit and the budget on",
  chosenMatches: "matches of 1,000, chosen secrets",
  rankedMatches: "matches of 1,000, ranked",
};
const TIMES = { floorMs: RATES.floor, directFloorMs: RATES.directFloor, serverMs: "the server" };

/** The floors and the server take turns, so that all meet the same machine. */
export async function benchSpeed(): Promise<void> {
  const games = new ScriptedGames();
  const servers = {
    floor: new LocalServer(FLOOR, "wrangler"),
    directFloor: new LocalServer(FLOOR),
    server: benchServer(games.secrets),
  };
  const rounds: Round[] = [];
  try {
    await Promise.all(Object.values(servers).map((server) => server.start()));
    await playRound(servers, games, WARM_UP_MS, 0);
    while (rounds.length < ROUNDS) rounds.push(await playRound(servers, games, TURN_MS, REST_MS));
  } finally {
    await Promise.all(Object.values(servers).map((server) => server.dispose()));
  }

  const over = (name: string, base = ""): number[] =>
    rounds.map((round) => (round[name] ?? 0) / (round[base] ?? 1));
  const rows = (titles: Record<string, string>, bases: string[]): string[][] =>
    Object.entries(titles).map(([name, title]) => [
      title,
      ...["", ...bases].map((base) => {
        const figures = over(name, base);
        return spread(figures, median(figures) < 10 ? 2 : 0);
      }),
    ]);
  const ratios = ["to the floor under wrangler dev", "to the floor on the runtime"];
  printTable(
    `Games a second: median of ${ROUNDS} rounds (least to most); 16 connections, 4 for matches`,
    ["measure", "games a second", ...ratios],
    rows(RATES, ["floor", "directFloor"]),
  );
  printTable(
    "A guess on 1 connection",
    ["measure", "ms", ...ratios],
    rows(TIMES, ["floorMs", "directFloorMs"]),
  );
}

async function playRound(
  { floor, directFloor, server }: Servers,
  games: ScriptedGames,
  turnMs: number,
  restMs: number,
): Promise<Round> {
  const rate = async (target: LocalServer, connections: number, play: () => Promise<unknown>) => {
    const startedAt = performance.now();
    let played = 0;
    const connection = async (): Promise<void> => {
      for (; performance.now() - startedAt < turnMs; played++) await play();
    };
    await Promise.all(Array.from({ length: connections }, connection));
    if (target === server) await untilArchived(server);
    return (1000 * played) / (performance.now() - startedAt);
  };
  const singles = (target: LocalServer, kind: Kind): Promise<number> =>
    rate(target, 16, () => games.playSingle(target, kind));
  const matches = async (kind: Kind): Promise<number> =>
    MATCH_SIZE * (await rate(server, 4, () => games.playMatch(server, kind)));

  const round: Round = {};
  await sleep(restMs);
  round.floor = await singles(floor, "chosen");
  round.chosen = await singles(server, "chosen");
  await sleep(restMs);
  round.directFloor = await singles(directFloor, "chosen");
  round.ranked = await singles(server, "ranked");
  await sleep(restMs);
  // Matches wake few objects, so they leave the next turn little to clean up.
  round.chosenMatches = await matches("chosen");
  round.rankedMatches = await matches("ranked");
  const { callerAddress } = server;
  server.callerAddress = OUTSIDE_ADDRESS;
  round.metered = await singles(server, "ranked");
  server.callerAddress = callerAddress;

  const timed = Object.entries({ floorMs: floor, directFloorMs: directFloor, serverMs: server });
  const times = timed.map((): number[] => []);
  for (let game = 0; game < TIMED_GAMES; game++) {
    for (const [index, [, target]] of timed.entries()) {
      times[index]?.push(...(await games.playSingle(target, "chosen")));
    }
    await untilArchived(server);
  }
  for (const [index, [name]] of timed.entries()) round[name] = median(times[index] ?? []);
  return round;
}

/** A game is not done until history has it. */
async function untilArchived(server: LocalServer): Promise<void> {
  for (let poll = 0; (await countLive(server)) > 0; poll++) {
    if (poll === 3000) throw new Error("games were left out of history");
    await sleep(10);
  }
}
