import { withoutKeys } from "../../game/rules/identifiers.ts";
import type { PlayedGame } from "../../referee/played-game.ts";
import type { Dialect, Learned, Program } from "../programs/program.ts";
import { describeTrials } from "../programs/trial-notes.ts";
import { FIRST_TRIALS, trialSecrets } from "../programs/trial-secrets.ts";
import {
  findAddresses,
  findSecureAddress,
  heedsUrlSetting,
  isLocal,
  mentionsRoutes,
} from "./addresses.ts";
import { playOneRun } from "./play-routes.ts";

const REMEDY = "have it read its server's address from the environment variable MASTERMIND_URL";

/** Undefined if the program does not speak the two routes. */
export async function learnRoutes(
  plain: Program,
  given: Partial<Dialect>,
): Promise<Learned | undefined> {
  const { source, sandbox } = plain.launch;
  const isExpected = given.protocol === "routes" || mentionsRoutes(source);
  if (sandbox && !isExpected) return undefined;
  const isFixed = isExpected && !heedsUrlSetting(source);
  const addresses = isFixed ? findAddresses(source) : [];
  const secure = findSecureAddress(source) ?? "an https address";
  const refusal = `the program calls ${secure}, where its games cannot be served; write http in place of https, or ${REMEDY}`;
  // It is not even tried, since it might reach the real server.
  if (
    isFixed &&
    addresses.length === 0 &&
    findSecureAddress(source) &&
    source.includes("himastermind")
  ) {
    return { reason: refusal, exchange: [] };
  }
  if (isFixed && !sandbox && withoutKeys(source) !== source) {
    const reason = `the program holds a key and its own server's address, so a trial could spend its entry there; run it by itself, or ${REMEDY}`;
    return { reason, exchange: [] };
  }

  const ports = [...new Set(addresses.filter(isLocal).map(({ port }) => port))];
  const dialect: Dialect = { ...plain.dialect, protocol: "routes", ports };
  const program = { ...plain, dialect };
  const secrets = trialSecrets(plain.variant).map((choose) => choose(plain.variant.example));
  const { games, run } = await playOneRun(program, secrets.slice(0, FIRST_TRIALS));
  const { seen, requests } = run.server;
  const [busy] = seen.busyPorts;
  if (requests === 0) {
    const { exchange } = run;
    if (seen.secure) return { reason: refusal, exchange };
    if (busy && source.includes("himastermind")) {
      const reason = `port ${busy} in the program's source is in use, so its trial may have played on that server; stop the server, or ${REMEDY}`;
      return { reason, exchange };
    }
    const reason = `the program never called the routes: it ${run.faultAfter(0).detail}`;
    const mayBeConsole =
      given.protocol !== "routes" && (run.hasAsked || !source.includes("himastermind"));
    return mayBeConsole ? undefined : { reason, exchange };
  }

  const called = { ...dialect, ports: ports.filter((port) => seen.ports.has(port)) };
  return finishTrials({ ...plain, dialect: called }, secrets, games, given);
}

/** The task's own example has three fields in a reply, and its text four, so both are tried. */
async function finishTrials(
  program: Program,
  secrets: readonly string[],
  played: readonly PlayedGame[],
  given: Partial<Dialect>,
): Promise<Learned> {
  const three: Program = { ...program, dialect: { ...program.dialect, reply: "three" } };
  const entries = [
    { program, games: [...played] },
    ...(given.reply ? [] : [{ program: three, games: [] }]),
  ];
  for (const count of [FIRST_TRIALS, secrets.length]) {
    for (const { program, games } of entries) {
      while (games.length < count && !isHopeless(games)) {
        games.push(...(await playOneRun(program, secrets.slice(games.length, count))).games);
      }
      if (games.some(({ fault }) => !fault))
        return { program, notes: describeTrials(program, games) };
    }
  }
  if (given.protocol) return { program, notes: describeTrials(program, entries[0]?.games ?? []) };
  const [first] = played;
  const reason = `the program won no trial game by the two routes; in one it ${first?.fault?.detail}`;
  return { reason, exchange: first?.exchange ?? [] };
}

/** It has twice failed to get as far as a second guess. */
function isHopeless(games: readonly PlayedGame[]): boolean {
  return games.length >= 2 && games.every(({ moves, fault }) => fault && moves.length < 2);
}
