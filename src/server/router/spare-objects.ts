import { Refusal } from "../../game/rules/refusal.ts";
import { previewAdmission } from "../history/admission.ts";
import { tryWrite } from "../history/budget.ts";
import { openDatabase } from "../history/database.ts";
import type { StartRequest } from "../live/deal.ts";

// A start that an object refuses still costs it three rows written. So for a while after one, D1 is
// asked first, and a bot that loops on a refusal cannot drain the objects' quota.

const ASK_FIRST_MS = 60_000;

interface RecentFailures {
  /** When a start was last refused. */
  refusedAt: number;
  /** Whether a start has failed since D1 last took a write. */
  writesFail: boolean;
}

const byDatabase = new WeakMap<D1Database, RecentFailures>();

export async function sparingObjects<Result>(
  binding: D1Database,
  request: StartRequest,
  start: () => Promise<Result>,
): Promise<Result> {
  const recent = byDatabase.get(binding) ?? { refusedAt: 0, writesFail: false };
  byDatabase.set(binding, recent);
  const [db, now] = [openDatabase(binding), Date.now()];
  try {
    if (Math.abs(now - recent.refusedAt) < ASK_FIRST_MS) await previewAdmission(db, request, now);
    if (recent.writesFail) await tryWrite(db, now);
    recent.writesFail = false;
    return await start();
  } catch (error) {
    if (error instanceof Refusal && error.code !== "unavailable") recent.refusedAt = now;
    else recent.writesFail = true;
    throw error;
  }
}
