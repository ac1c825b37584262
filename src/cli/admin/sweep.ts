import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient } from "../../api/client.ts";
import { plural } from "../../game/rules/words.ts";
import { COMMAND } from "../../terminal/command-name.ts";
import { Failure } from "../../terminal/failure.ts";
import { clearProgress, showProgress } from "../../terminal/output.ts";

/** Sweeps in a row that may get no further before we give up. */
const IDLE_SWEEPS = 5;
const IDLE_WAIT_MS = 500;

/** A change reaches live matches a few at a time. `pending` is how many have yet to hear of it. */
export async function sweepUntilDone(api: ApiClient, pending: number): Promise<void> {
  for (let left = pending, fewest = pending, idle = 0; left > 0; ) {
    if (idle === IDLE_SWEEPS) {
      throw new Failure(
        `${plural(left, "live match", "live matches")} could not be settled yet; any change of yours is saved. Finish later with: ${COMMAND} admin sweep`,
      );
    }
    showProgress(pending - fewest, pending, "live matches");
    await sleep(idle * IDLE_WAIT_MS);
    left = (await api.call("POST /admin/sweep", {})).pending;
    idle = left < fewest ? 0 : idle + 1;
    fewest = Math.min(fewest, left);
  }
  clearProgress();
}
