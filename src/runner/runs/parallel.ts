import { availableParallelism } from "node:os";

/**
 * One at a time for each core, so that programs do not slow each other down. After an error no
 * more is begun, and it is thrown once the work in hand is done.
 */
export async function forEachInParallel<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  // Leaving a loop over a generator closes it for every worker.
  const queue = (function* () {
    yield* items;
  })();
  const worker = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  const results = await Promise.allSettled(Array.from({ length: availableParallelism() }, worker));
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}
