import { DurableObject } from "cloudflare:workers";
import { Refusal } from "../../game/rules/refusal.ts";
import { openDatabase } from "../history/database.ts";
import { issueKeys } from "../history/keys.ts";
import { dropNotices, listNotices, noticeOverdue } from "../history/notices.ts";
import { logFailure } from "../log.ts";
import { callMatch, type LiveEnv } from "./client.ts";
import { callObject, type Outcome, toOutcome } from "./outcome.ts";

/** One request reaches this many objects, well within the Free plan's 1,000 calls. */
const NOTICES_PER_STEP = 100;

export interface ChoresEnv extends LiveEnv {
  readonly CHORES: DurableObjectNamespace<ChoresObject>;
}

/** Does what would not fit a Worker's 10 ms of CPU time, since an object has 30 s. It stores nothing. */
export class ChoresObject extends DurableObject<LiveEnv> {
  readonly #db = openDatabase(this.env.DB);

  issueKeys(names: readonly string[], withCodes: boolean): Promise<Outcome<string>> {
    return toOutcome("keys", async () =>
      JSON.stringify(await issueKeys(this.#db, names, withCodes)),
    );
  }

  deliverNotices(evenOverdue: boolean): Promise<Outcome<string>> {
    return toOutcome("notices", async () => {
      if (evenOverdue) await noticeOverdue(this.#db, Date.now());
      const notices = await listNotices(this.#db, NOTICES_PER_STEP);
      const results = await Promise.allSettled(
        notices.map(({ matchId }) => callMatch(this.env, matchId, (match, id) => match.settle(id))),
      );
      const failures = results.filter((result) => result.status === "rejected");
      if (failures[0]) logFailure("notices", failures[0].reason);
      if (evenOverdue && failures[0] && failures.length === notices.length) {
        throw new Refusal(
          "unavailable",
          "no live match could be reached; the next sweep tries again",
        );
      }
      const settled = notices.filter(
        (_, index) => results[index]?.status === "fulfilled" && results[index].value === "true",
      );
      return String(await dropNotices(this.#db, settled));
    });
  }
}

export async function askForKeys(
  env: ChoresEnv,
  names: readonly string[],
  withCodes: boolean,
): ReturnType<typeof issueKeys> {
  return JSON.parse(
    await callObject(() => env.CHORES.getByName("chores").issueKeys(names, withCodes)),
  );
}

/** Settles matches that an alarm should have ended, and delivers notices. Returns how many are left. */
export async function sweep(env: ChoresEnv, evenOverdue = true): Promise<number> {
  return Number(await callObject(() => env.CHORES.getByName("chores").deliverNotices(evenOverdue)));
}

/** For a change that is already made, so it never throws. Returns how many notices are left. */
export function deliverNotices(env: ChoresEnv): Promise<number> {
  return sweep(env, false).catch((error: unknown) => {
    logFailure("notices", error);
    // Unknown, but a caller must not take it for done.
    return 1;
  });
}
