import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onStop, tether } from "./lifetime.ts";

export interface WranglerOptions {
  /** Shares this terminal with wrangler, so that it can ask. Only its stderr is then collected. */
  readonly attached?: boolean;
  /** Neither wrangler nor what it starts outlives this process. */
  readonly tethered?: boolean;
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

/** Runs wrangler and gives its output, or fails with `what` it could not do. */
export type Step = (what: string, args: string[], options?: WranglerOptions) => Promise<string>;

/** Keeps wrangler from calling home. Its banner is what checks for updates. */
export const QUIET_ENV = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
};

/** The wrangler that this package depends on, wherever npm has put it. */
export const WRANGLER_BIN = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin/wrangler.js",
);

export const runWrangler: Wrangler = (
  args,
  { attached = false, tethered = false, input = "", env } = {},
) =>
  new Promise((resolve, reject) => {
    const child = spawn(process.execPath, [WRANGLER_BIN, ...args], {
      stdio: attached ? ["inherit", "inherit", "pipe"] : "pipe",
      env: { ...process.env, ...QUIET_ENV, ...env },
      detached: tethered && process.platform !== "win32",
    });
    if (tethered) tether(child, { group: true });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]?.setEncoding("utf8").on("data", (text: string) => {
        output[stream] += text;
      });
    }
    if (attached) child.stderr?.pipe(process.stderr);
    // If wrangler exits before it reads its input, the exit status tells the story.
    child.stdin?.on("error", () => undefined).end(input);

    // Wrangler's launcher exits with 0 when it is stopped, so a stop must end this process too.
    let stopped = false;
    const ignoreStops = onStop(() => {
      stopped = true;
      child.kill();
    });
    child.on("error", reject).on("close", (code) => {
      ignoreStops();
      if (stopped) process.exit(args[0] === "dev" ? 0 : 130);
      resolve({ ok: code === 0, ...output });
    });
  });

/** What wrangler says went wrong: its error, and the lines after it, which hold the cause. */
export function causeOf({ stdout, stderr }: WranglerResult): string {
  const streams = [stderr, stdout].map((text) => stripVTControlCharacters(text).trim());
  const errors = streams.map((text) => /\[ERROR\](.*)/s.exec(text)?.[1]);
  const lines = ([...errors, ...streams].find(Boolean) ?? "").split("\n");
  return lines
    .map((line) => line.trim())
    .filter((line) => line !== "" && !/Logs were written to|If you think this is a bug/.test(line))
    .join("\n");
}

/** Wrangler may print a notice before its JSON. */
export function parseList<Item>(output: string): Item[] {
  return JSON.parse(output.slice(output.search(/^\[/m)));
}
