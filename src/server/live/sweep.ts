import { Refusal } from "../../game/rules/refusal.ts";
import { openDatabase } from "../history/database.ts";
import { dropNotices, listNotices, noticeOverdue } from "../history/notices.ts";
import { logFailure } from "../log.ts";
import { type LiveEnv, settleMatch } from "./client.ts";

/** One request reaches this many objects, well within the Free plan's 1,000 calls. */
const NOTICES_PER_STEP = 100;

/** Settles matches that an alarm should have ended, and delivers notices. Returns how many are left. */
export async function sweep(env: LiveEnv): Promise<number> {
  await noticeOverdue(openDatabase(env.DB), Date.now());
  const { isCutOff, pending } = await deliverStep(env);
  if (!isCutOff) return pending;
  throw new Refusal("unavailable", "no live match could be reached; the next sweep tries again");
}

/** For a change that is already made, so it never throws. Returns how many notices are left. */
export async function deliverNotices(env: LiveEnv): Promise<number> {
  try {
    return (await deliverStep(env)).pending;
  } catch (error) {
    logFailure("notices", error);
    // Unknown, but a caller must not take it for done.
    return 1;
  }
}

async function deliverStep(env: LiveEnv): Promise<{ isCutOff: boolean; pending: number }> {
  const db = openDatabase(env.DB);
  const notices = await listNotices(db, NOTICES_PER_STEP);
  const results = await Promise.allSettled(notices.map(({ matchId }) => settleMatch(env, matchId)));
  const settled = notices.filter((_, index) => {
    const result = results[index];
    return result?.status === "fulfilled" && result.value;
  });
  const failures = results.filter((result) => result.status === "rejected");
  if (failures[0]) logFailure("notices", failures[0].reason);
  return {
    isCutOff: failures.length > 0 && failures.length === notices.length,
    pending: await dropNotices(db, settled),
  };
}
