import { dirname, resolve } from "node:path";
import type { SourcelessWorkerOptions } from "wrangler";
import { bundleWorker } from "../bundle.ts";

/** A Worker as wrangler would hand it to the runtime. */
export interface LocalWorker {
  readonly name: string;
  readonly script: string;
  /** Its bindings, with `[vars]` and `.dev.vars`, and its assets. */
  readonly options: SourcelessWorkerOptions;
  readonly migrationsFolder: string | undefined;
  readonly isScheduled: boolean;
}

/** `entry` stands in for the configuration's own. */
export async function loadWorker(configPath: string, entry?: string): Promise<LocalWorker> {
  const wrangler = await import("wrangler");
  const config = wrangler.unstable_readConfig({ config: configPath });
  const { workerOptions, main = "" } = wrangler.unstable_getMiniflareWorkerOptions(config);
  const migrations = config.d1_databases[0]?.migrations_dir;
  return {
    name: config.name ?? "worker",
    script: await bundleWorker(resolve(dirname(configPath), entry ?? main)),
    options: workerOptions,
    migrationsFolder: migrations && resolve(dirname(configPath), migrations),
    isScheduled: Boolean(config.triggers.crons?.length),
  };
}
