// Weighing an entry's guesses takes seconds. In this thread it would hold up every game.
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { rulesOf, type Variant } from "../game/rules/variants.ts";
import type { Entry } from "../grading/entry.ts";
import { type Review, review } from "../grading/review.ts";

const ROLE = "reviewer";

const idle: Worker[] = [];

export async function reviewInThread(variant: Variant, { games, isExact }: Entry): Promise<Review> {
  const worker = idle.pop() ?? new Worker(new URL(import.meta.url), { workerData: ROLE });
  worker.ref();
  worker.postMessage({ variant: variant.name, games, isExact });
  const [reviewed] = await once(worker, "message");
  worker.unref();
  idle.push(worker);
  return reviewed;
}

// The command is bundled into one file, so a thread loads all of it, and must go no further than this.
if (workerData === ROLE && parentPort) {
  for (;;) {
    const [{ variant, ...entry }] = await once(parentPort, "message");
    parentPort.postMessage(review(rulesOf(variant), entry));
  }
}
