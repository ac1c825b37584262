import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { join } from "node:path";
import type { Miniflare, SharedOptions, WorkerOptions } from "miniflare";
import { tether } from "../lifetime.ts";
import { STORES_FOLDER } from "./data-folder.ts";

/** A Worker that only answers 404, for when its bindings or its assets are all that is wanted. */
export const EMPTY_WORKER = {
  modules: true,
  script: "export default { fetch: () => new Response(null, { status: 404 }) }",
} as const;

/** Starts the runtime on a data folder, for this computer alone. It cannot outlive this process. */
export async function startMiniflare(
  folder: string,
  options: SharedOptions & { workers: WorkerOptions[] },
  onExit: () => void = () => undefined,
): Promise<Miniflare> {
  const { Miniflare } = await import("miniflare");
  // Miniflare keeps its child process to itself, but Node announces every one that is made.
  const watch = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (child.spawnfile.includes("workerd")) tether(child.once("exit", onExit));
    });
  };
  subscribe("child_process", watch);
  const miniflare = new Miniflare({
    ...options,
    host: "127.0.0.1",
    port: 0,
    cf: false,
    defaultPersistRoot: join(folder, STORES_FOLDER),
  });
  await miniflare.ready.finally(() => unsubscribe("child_process", watch));
  return miniflare;
}
