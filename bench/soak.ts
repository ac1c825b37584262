// npm run soak [-- --short] [--plant-lost-write]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { randomBelow, seededRandom } from "../src/game/rules/random.ts";
import { LocalServer, OUTSIDE_ADDRESS } from "../test/support/local-server.ts";
import { countLive, PROBE_WORKER, probe } from "./client.ts";
import { auditGuesses, auditStandings } from "./soak-audit.ts";
import { SoakPlayers } from "./soak-players.ts";

const { values: flags } = parseArgs({
  options: { short: { type: "boolean" }, "plant-lost-write": { type: "boolean" } },
});
const goal = flags.short
  ? { single: 500, match: 30_000, kills: 2, minutes: 5 }
  : { single: 20_000, match: 1_000_000, kills: 20, minutes: 30 };
const CONNECTIONS = { single: 14, match: 2 };
const LIFETIME_SECONDS = 20;
/** Room for the backoff of writes that failed just before the end. */
const SETTLE_SECONDS = 30;

const random = seededRandom("soak");
const settings = [`GAME_LIFETIME_SECONDS:${LIFETIME_SECONDS}`, "DAILY_BUDGET:1000000000"];
const server = new LocalServer([
  PROBE_WORKER,
  ...settings.flatMap((setting) => ["--var", setting]),
]);
server.callerAddress = OUTSIDE_ADDRESS;
const players = new SoakPlayers(server, random);
const { answered } = players;
const startedAt = Date.now();
let [kills, outages] = [0, 0];

const isReached = (): boolean =>
  answered.single >= goal.single && answered.match >= goal.match && kills >= goal.kills;
const isOver = (): boolean => isReached() || Date.now() > startedAt + goal.minutes * 60_000;
const pause = (least: number, most: number): Promise<void> =>
  sleep(least + randomBelow(random, most - least));

async function misbehave(fault: string): Promise<void> {
  await probe(server, "fault", fault);
  await pause(500, 2000);
}

async function causeTrouble(): Promise<void> {
  if (flags["plant-lost-write"]) await misbehave("lose-archives");
  while (!isOver()) {
    await pause(2000, 5000);
    await misbehave(outages++ % 2 === 0 ? "down" : "lose-replies");
    // Every third kill falls while D1 is still failing.
    if (kills % 3 !== 2) await misbehave("none");
    await server.kill("SIGKILL");
    kills++;
    await server.start();
    console.log(`kill ${kills}: ${answered.single + answered.match} guesses answered`);
  }
}

async function keepPlaying(kind: "single" | "match"): Promise<void> {
  while (!isOver()) {
    // Matches are paced to the kills, so that they meet every one.
    if (kind === "single") await players.playSingle();
    else if (answered.match < (goal.match * (kills + 1)) / goal.kills) await players.playMatch();
    else await sleep(100);
  }
}

async function settle(): Promise<string[]> {
  for (let second = 0; second < LIFETIME_SECONDS + SETTLE_SECONDS; second++) {
    if ((await countLive(server)) === 0) return [];
    await sleep(1000);
  }
  return [`${await countLive(server)} matches are live past their time`];
}

try {
  await server.start();
  const connections = (["single", "match"] as const).flatMap((kind) =>
    Array.from({ length: CONNECTIONS[kind] }, () => keepPlaying(kind)),
  );
  await Promise.all([causeTrouble(), ...connections]);
  const faults = [
    ...(isReached() ? [] : [`the goal was not reached in ${goal.minutes} minutes`]),
    ...(await settle()),
    ...(await auditStandings(server)),
    ...(await auditGuesses(server, players.record)),
    ...players.surprises,
  ];
  console.log(
    `${answered.single + answered.match} guesses answered, ${answered.single} of them in single games; ${kills} kills, ${outages} D1 outages, ${Math.round((Date.now() - startedAt) / 1000)} s`,
  );
  for (const fault of faults.slice(0, 10)) console.log(`FAULT ${fault}`);
  console.log(
    faults.length > 0 ? `The soak failed, with ${faults.length} faults.` : "Nothing was lost.",
  );
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  await server.dispose();
}
