import { withCommas } from "../../game/rules/words.ts";
import { describeError, Failure } from "../../terminal/failure.ts";
import { printable } from "../../terminal/output.ts";
import { checkHistory, checkMatch, checkTwoRoutes } from "./games.ts";
import { checkPages, checkStandings } from "./pages.ts";
import { clientOf, ensure, isRefused, Probe, type Step, type Target, within } from "./probe.ts";
import { checkBudget, checkDefaults, checkKeys, checkRegistration } from "./settings.ts";
import { checkSocket } from "./socket.ts";

export interface CheckOptions extends Target {
  readonly say: (line: string) => void;
  /** How long to wait for a server that was deployed a moment ago. */
  readonly patienceSeconds?: number;
}

/** In order: history and the pages look for the games that were played before them. */
const STEPS: Readonly<Record<string, Step>> = {
  "two routes": checkTwoRoutes,
  match: checkMatch,
  history: checkHistory,
  defaults: checkDefaults,
  registration: checkRegistration,
  budget: checkBudget,
  standings: checkStandings,
  pages: checkPages,
  "live updates": checkSocket,
};

/**
 * Tries a running server from end to end, with practice games by a player that it then erases.
 * Says a line for each step, and throws a Failure that names the steps that went wrong.
 */
export async function checkServer({
  say,
  patienceSeconds = 0,
  ...target
}: CheckOptions): Promise<void> {
  const failed: string[] = [];
  const run = async (name: string, step: () => Promise<string>): Promise<void> => {
    const startedAt = performance.now();
    const outcome = await step().catch((error: unknown) => {
      failed.push(name);
      return describeError(error);
    });
    const mark = failed.includes(name) ? "FAIL" : "ok  ";
    const time = `${withCommas(Math.round(performance.now() - startedAt))} ms`;
    say(`${mark} ${name.padEnd(12)} ${time.padStart(9)}  ${printable(outcome)}`);
  };

  const admin = clientOf(target, target.token);
  const settings = await within(patienceSeconds, () => admin.call("GET /admin/settings", {}));
  const probe = new Probe(target, settings);
  await run("keys", () => checkKeys(probe));
  if (probe.key) {
    for (const [name, step] of Object.entries(STEPS)) await run(name, () => step(probe));
  }
  await run("tidying up", () => erasePlayers(probe));

  if (failed.length > 0)
    throw new Failure(`${target.url} failed the check, in: ${failed.join(", ")}`);
  say(`${target.url} passed every check.`);
}

const erasePlayers: Step = async ({ admin, player, stranger }) => {
  const left: string[] = [];
  for (const name of [player, stranger]) {
    const params = { name };
    try {
      await isRefused(admin.call("DELETE /admin/players/{name}", { params }), "not_found");
      ensure(
        await isRefused(admin.call("GET /players/{name}", { params }), "not_found"),
        "it is still there",
      );
    } catch (error) {
      left.push(`${name} may be left (${describeError(error)})`);
    }
  }
  ensure(left.length === 0, `${left.join("; ")}; "admin erase" removes a player`);
  return "the check's players and their games are erased";
};
