import { plural } from "../game/rules/words.ts";
import type { Desk } from "./desk.ts";

/** Sweeps in a row that may get no further before we give up. */
const IDLE_SWEEPS = 5;
const IDLE_WAIT_MS = 500;

/** A change reaches live matches a few at a time. `pending` is how many have yet to hear of it. */
export async function sweepUntilDone(
  { api, progress }: Pick<Desk, "api" | "progress">,
  pending: number,
): Promise<void> {
  for (let left = pending, fewest = pending, idle = 0; left > 0; ) {
    if (idle === IDLE_SWEEPS) {
      throw new Error(
        `${plural(left, "live match", "live matches")} could not be settled yet; any change of yours is saved, and a later sweep finishes the work`,
      );
    }
    progress(pending - fewest, pending, "live matches");
    await new Promise((resume) => setTimeout(resume, idle * IDLE_WAIT_MS));
    left = (await api.call("POST /admin/sweep", {})).pending;
    idle = left < fewest ? 0 : idle + 1;
    fewest = Math.min(fewest, left);
  }
}
