import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";

export const DATABASE_NAME = "mastermind";

export interface WranglerOptions {
  /** Shares this terminal with wrangler. Otherwise its output is collected, and it cannot prompt. */
  readonly attached?: boolean;
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface WranglerResult {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export type Wrangler = (
  args: readonly string[],
  options?: WranglerOptions,
) => Promise<WranglerResult>;

/** Keeps wrangler from calling home. Its banner is what checks for updates. */
export const QUIET_ENV = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
};

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The wrangler that this package depends on, wherever npm has put it. */
export const WRANGLER_BIN = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin/wrangler.js",
);

export const runWrangler: Wrangler = (args, { attached = false, input = "", env } = {}) =>
  new Promise((resolve, reject) => {
    const child = spawn(process.execPath, [WRANGLER_BIN, ...args], {
      stdio: attached ? "inherit" : "pipe",
      env: { ...process.env, ...QUIET_ENV, ...env },
    });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]?.setEncoding("utf8").on("data", (text: string) => {
        output[stream] += text;
      });
    }
    // If wrangler exits before it reads its input, the exit status tells the story.
    child.stdin?.on("error", () => undefined).end(input);

    // Wrangler's launcher exits with 0 when it is stopped, so a stop must end this process too.
    let stopped = false;
    const stop = (): void => {
      stopped = true;
      child.kill();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
    // npm passes a signal only as far as its shell, so under npm the shell's death is the signal.
    const parent = process.ppid;
    const watch = setInterval(() => {
      if (process.env.npm_lifecycle_event && process.ppid !== parent) stop();
    }, 500);
    child.on("error", reject).on("close", (code) => {
      clearInterval(watch);
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      if (stopped) process.exit(args[0] === "dev" ? 0 : 130);
      resolve({ ok: code === 0, ...output });
    });
  });

/** The line of wrangler's output that says what went wrong. */
export function causeOf({ stdout, stderr }: WranglerResult): string {
  const text = stripVTControlCharacters(`${stderr}\n${stdout}`);
  return (/\[ERROR\]\s*(.*)/.exec(text)?.[1] ?? text.trim().split("\n")[0] ?? "").trim();
}
