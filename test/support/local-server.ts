import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PACKAGE_ROOT } from "../../src/cli/hosting/package.ts";
import { QUIET_ENV, WRANGLER_BIN } from "../../src/cli/hosting/wrangler.ts";

export const ADMIN_TOKEN = "local-admin-token";
export const MASTERMIND_BIN = join(PACKAGE_ROOT, "bin/mastermind.js");

/** Reserved for documentation. It is only ever a header's value. */
export const OUTSIDE_ADDRESS = "203.0.113.1";

const COMMANDS = {
  mastermind: [MASTERMIND_BIN, "serve"],
  wrangler: [WRANGLER_BIN, "dev", "--inspector-port", "0"],
};
const START_ATTEMPTS = 600;
const running = new Set<LocalServer>();

process.on("exit", () => {
  for (const server of running) server.signal("SIGKILL");
});
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

/** `mastermind serve` on a free loopback port, with a scratch folder for its data. */
export class LocalServer {
  readonly folder = mkdtempSync(join(tmpdir(), "mastermind-"));
  url = "";
  /** What client.ts says it is. An outside address turns on the limits and the budget, as when deployed. */
  callerAddress = "127.0.0.1";
  /** Lowers `ulimit -n` for it. */
  openFiles: number | undefined;
  #child: ChildProcess | undefined;

  /** `flags` may start with another Worker to serve. Plain `wrangler` applies no migrations. */
  constructor(
    private readonly flags: readonly string[] = [],
    private readonly by: keyof typeof COMMANDS = "mastermind",
  ) {}

  get pid(): number {
    return this.#child?.pid ?? 0;
  }

  get log(): string {
    return readFileSync(join(this.folder, "server.log"), "utf8");
  }

  /** Starts it, or starts it again on the same port and data. */
  async start(): Promise<this> {
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    const log = openSync(join(this.folder, "server.log"), "a");
    const [program = "", ...args] = [
      ...(this.openFiles ? ["prlimit", `--nofile=${this.openFiles}`] : []),
      process.execPath,
      ...[...COMMANDS[this.by], ...this.flags, "--port", new URL(this.url).port],
      ...["--persist-to", this.folder, "--var", `ADMIN_TOKEN:${ADMIN_TOKEN}`],
      ...["--ip", "127.0.0.1"],
    ];
    // In a process group of its own, so that a signal reaches wrangler and workerd too.
    const child = spawn(program, args, {
      detached: true,
      stdio: ["ignore", log, log],
      env: {
        ...process.env,
        ...QUIET_ENV,
        WRANGLER_LOG_PATH: join(this.folder, "wrangler.log"),
        XDG_STATE_HOME: this.folder,
      },
    });
    closeSync(log);
    this.#child = child;
    running.add(this);

    for (let attempt = 0; attempt < START_ATTEMPTS && child.exitCode === null; attempt++) {
      const reply = await fetch(`${this.url}/himastermind`).catch(() => undefined);
      if ((await reply?.text())?.startsWith("ERROR not_found")) return this;
      await sleep(100);
    }
    await this.kill();
    throw new Error(`The server did not start:\n${this.log.slice(-2000)}`);
  }

  /** Returns whether any of its processes was there to get the signal. */
  signal(signal: NodeJS.Signals | 0): boolean {
    try {
      return this.pid > 0 && process.kill(-this.pid, signal);
    } catch {
      return false;
    }
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.#child;
    const isRunning = child && child.exitCode === null && child.signalCode === null;
    this.signal(signal);
    if (isRunning) await once(child, "exit");
    running.delete(this);
  }

  /** Stops it and deletes its data. */
  async dispose(): Promise<void> {
    await this.kill("SIGINT");
    this.signal("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await new Promise((closed) => listener.close(closed));
  return port;
}
