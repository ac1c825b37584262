// The Worker on Miniflare, with nothing between: `wrangler dev` adds a second runtime as a proxy,
// and has every request pass the assets' router.
import { readdirSync } from "node:fs";
import { sep } from "node:path";
import type { Miniflare } from "miniflare";
import { sweepUntilDone } from "../../../admin/sweep.ts";
import { ApiClient } from "../../../api/client.ts";
import { Failure } from "../../../terminal/failure.ts";
import { note } from "../../../terminal/output.ts";
import { paceAlarms } from "./alarms.ts";
import { EMPTY_WORKER, startMiniflare } from "./miniflare.ts";
import { type Backend, drain } from "./relay.ts";
import { scrub } from "./scrub.ts";
import type { LocalWorker } from "./worker.ts";

const ASSETS = "static-assets";
const EXHAUSTED = /Too many open files|SQLITE_CANTOPEN|SQLITE_NOMEM/;
/** The runtime remarks on every alarm that rings late, and on every caller who hangs up. */
const RUNTIME_CHATTER = /NOSENTRY|disconnected:/;

export interface RuntimeOptions {
  readonly folder: string;
  readonly worker: LocalWorker;
  readonly vars: Readonly<Record<string, string>>;
  readonly inspectorPort: number | undefined;
  readonly log: (line: string) => void;
  readonly onCrash: (failure: Failure) => void;
}

interface Running {
  readonly miniflare: Miniflare;
  readonly workerPort: number;
  readonly assetsPort: number;
}

export class Runtime implements Backend {
  readonly #options: RuntimeOptions;
  readonly #assetPaths: ReadonlySet<string>;
  #running: Promise<Running>;
  #isServing = false;

  constructor(options: RuntimeOptions) {
    const directory = options.worker.options.assets?.directory;
    const files = directory ? readdirSync(directory, { recursive: true, encoding: "utf8" }) : [];
    const paths = files.map((file) => `/${file.replaceAll(sep, "/")}`);
    this.#assetPaths = new Set(paths.filter((path) => path.includes(".")));
    this.#options = options;
    this.#running = this.#start();
  }

  /** During a restart, it waits. */
  async portFor(path: string): Promise<number> {
    const { workerPort, assetsPort } = await this.#running;
    return this.#assetPaths.has(path.split("?", 1)[0] ?? "") ? assetsPort : workerPort;
  }

  /** Where the runtime's own routes are, under /cdn-cgi. */
  async controlUrl(): Promise<string> {
    return (await (await this.#running).miniflare.ready).origin;
  }

  /** Callers are held for a moment, and none is dropped. */
  async forget(name: string): Promise<void> {
    const { folder, vars } = this.#options;
    const url = `http://127.0.0.1:${await this.portFor("")}`;
    const api = new ApiClient({ url, token: vars.ADMIN_TOKEN, patienceSeconds: 0 });
    // A live match holds the name until it has heard. If one cannot be told, the caller is.
    await sweepUntilDone({ api, progress: () => undefined }, 1).catch(() => undefined);
    await this.#restart(drain, () => scrub(folder, name));
  }

  async #start(): Promise<Running> {
    const { folder, worker, vars, inspectorPort, log, onCrash } = this.#options;
    const { assets, ...options } = worker.options;
    const unsafeDirectSockets = [{ host: "127.0.0.1" }];
    await paceAlarms(folder);
    const miniflare = await startMiniflare(
      folder,
      {
        inspectorPort,
        unsafeTriggerHandlers: true,
        handleStructuredLogs: ({ message }: { message: string }) => {
          if (EXHAUSTED.test(message)) this.#recover();
          else if (!RUNTIME_CHATTER.test(message)) log(message);
        },
        workers: [
          {
            ...options,
            name: worker.name,
            modules: [{ type: "ESModule", path: "worker.js", contents: worker.script }],
            bindings: { ...options.bindings, ...vars },
            unsafeDirectSockets,
          },
          { ...EMPTY_WORKER, name: ASSETS, assets, unsafeDirectSockets },
        ],
      },
      () => {
        if (this.#isServing) onCrash(new Failure("the runtime ended; start the server again"));
      },
    );
    this.#isServing = true;
    const portOf = async (name: string): Promise<number> =>
      Number((await miniflare.unsafeGetDirectURL(name)).port);
    return { miniflare, workerPort: await portOf(worker.name), assetsPort: await portOf(ASSETS) };
  }

  /** Out of files it may never answer again. Every answered guess is on disk, so this loses none. */
  #recover(): void {
    if (!this.#isServing) return;
    this.#isServing = false;
    note("Too many games are open at once, so the runtime is restarting. Raise `ulimit -n`.");
    void this.#restart();
  }

  #restart(before?: () => Promise<void>, meanwhile?: () => Promise<void>): Promise<Running> {
    this.#running = this.#running.then(async ({ miniflare }) => {
      await before?.();
      this.#isServing = false;
      await miniflare.dispose();
      await meanwhile?.();
      return this.#start();
    });
    this.#running.catch(this.#options.onCrash);
    return this.#running;
  }
}
