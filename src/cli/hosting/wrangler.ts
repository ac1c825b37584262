import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { execaNode } from "execa";
import { onStop, tether } from "./lifetime.ts";

export interface WranglerOptions {
  /** Shares this terminal with wrangler, so that it can ask. Only its stderr is then collected. */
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

export const runWrangler: Wrangler = async (args, { attached = false, input, env } = {}) => {
  // A server leads a process group, so that the runtime which it starts ends with it.
  const isServer = args[0] === "dev";
  const child = execaNode(WRANGLER_BIN, args, {
    ...(attached ? { stdio: ["inherit", "inherit", ["pipe", "inherit"]] } : { input: input ?? "" }),
    env: { ...QUIET_ENV, ...env },
    detached: isServer && process.platform !== "win32",
    ipc: false,
    reject: false,
  });
  if (isServer) tether(child, { group: true });
  // Wrangler's launcher exits with 0 when it is stopped, so a stop must end this process too.
  const ignoreStops = onStop(() => child.kill());
  const { failed, stdout = "", stderr = "" } = await child;
  ignoreStops();
  if (child.killed) process.exit(isServer ? 0 : 130);
  return { ok: !failed, stdout, stderr };
};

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
