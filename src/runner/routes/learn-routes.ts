import { withoutKeys } from "../../game/rules/identifiers.ts";
import { type PlayedGame, textFrom } from "../../referee/played-game.ts";
import type { Dialect, Finding, Program, TrialTerms } from "../programs/program.ts";
import { FIRST_TRIALS } from "../programs/trial-secrets.ts";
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
export async function learnRoutes(plain: Program, terms: TrialTerms): Promise<Finding | undefined> {
  const { source, sandbox } = plain.launch;
  const { protocol } = terms.given;
  const isExpected = protocol === "routes" || mentionsRoutes(source);
  if (protocol === "console" || (sandbox && !isExpected)) return undefined;
  const isFixed = isExpected && !heedsUrlSetting(source);
  const addresses = isFixed ? findAddresses(source) : [];
  const isCertain = source.includes("himastermind");
  const secure = findSecureAddress(source);
  const callsSecure = `the program calls ${secure ?? "an https address"}, where its games cannot be served; write http in place of https, or ${REMEDY}`;
  // Neither is even tried, since it might reach the real server.
  if (isFixed && isCertain && secure && addresses.length === 0) return refusal(callsSecure);
  if (isFixed && !sandbox && withoutKeys(source) !== source) {
    return refusal(
      `the program holds a key and its own server's address, so a trial could spend its entry there; run it by itself, or ${REMEDY}`,
    );
  }

  const ports = [...new Set(addresses.filter(isLocal).map(({ port }) => port))];
  const dialect: Dialect = { ...plain.dialect, protocol: "routes", ports };
  const secrets = terms.secrets.map((choose) => choose(plain.variant.example));
  terms.onTrial?.("whether it calls the two routes");
  const { games, run } = await playOneRun({ ...plain, dialect }, secrets.slice(0, FIRST_TRIALS));
  const { seen, requests } = run.server;
  if (requests > 0) {
    const called = { ...dialect, ports: ports.filter((port) => seen.ports.has(port)) };
    return finishTrials({ ...plain, dialect: called }, secrets, games, terms);
  }

  const [busy] = seen.busyPorts;
  if (seen.secure) return refusal(callsSecure, games);
  if (busy && isCertain) {
    const reason = `port ${busy} in the program's source is in use, so its trial may have played on that server; stop the server, or ${REMEDY}`;
    return refusal(reason, games);
  }
  if (protocol !== "routes" && (run.hasAsked || !isCertain)) return undefined;
  return refusal(`the program never called the routes: it ${games[0]?.fault?.detail}`, games);
}

/** The task's own example has three fields in a reply, and its text four, so both are tried. */
async function finishTrials(
  program: Program,
  secrets: readonly string[],
  played: readonly PlayedGame[],
  { given, budget, onTrial }: TrialTerms,
): Promise<Finding> {
  const four = { program, trials: [...played] };
  const three: typeof four = {
    program: { ...program, dialect: { ...program.dialect, reply: "three" } },
    trials: [],
  };
  for (const count of [FIRST_TRIALS, secrets.length]) {
    for (const { program, trials } of given.reply ? [four] : [four, three]) {
      while (
        trials.length < count &&
        !isHopeless(trials) &&
        !(budget.isSpent && trials.length > 0)
      ) {
        onTrial?.(
          `trial game ${trials.length + 1} (protocol: routes, reply: ${program.dialect.reply})`,
        );
        trials.push(...(await playOneRun(program, secrets.slice(trials.length, count))).games);
      }
      if (trials.some(({ fault }) => !fault)) return { program, trials };
    }
  }
  if (given.protocol) return four;
  const [first] = played;
  const refused = /^ERROR .*|^\{"error".*/m.exec(textFrom(first?.exchange ?? [], "runner"))?.[0];
  const cause = refused ? `was told ${refused}, and then ` : "";
  const reason = `the program won no trial game by the two routes; in one it ${cause}${first?.fault?.detail}`;
  return refusal(reason, four.trials);
}

function refusal(reason: string, trials: readonly PlayedGame[] = []): Finding {
  return { reason, exchange: trials[0]?.exchange ?? [], trials };
}

/** It has twice failed to get as far as a second guess. */
function isHopeless(games: readonly PlayedGame[]): boolean {
  return games.length >= 2 && games.every(({ moves, fault }) => fault && moves.length < 2);
}
