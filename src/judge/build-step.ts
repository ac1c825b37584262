import { spawn } from "node:child_process";
import { atExit } from "../runner/programs/cleanup.ts";
import { plainText } from "../runner/programs/exchange.ts";
import type { Launch } from "../runner/programs/launch.ts";
import { IS_WINDOWS, killGroup } from "../runner/programs/spawn.ts";
import { Failure } from "../terminal/failure.ts";
import { findMissingPart, firstError } from "./diagnose.ts";
import { LIMITS, MEGABYTE } from "./sandbox/limits.ts";
import { bytesIn } from "./working-copy.ts";

/** A build that failed, with what its tools printed. */
export class BuildFailure extends Failure {
  constructor(
    reason: string,
    readonly log: string,
  ) {
    super(reason);
  }
}

const KEPT_LOG = 8000;
const DISK_CHECK_MS = 250;

/** Runs one command of a build to its end, within the limits on time and disk. */
export async function runStep(
  [file = "", ...args]: readonly string[],
  cwd: string,
  env: Launch["env"],
): Promise<void> {
  const detached = !IS_WINDOWS;
  const child = spawn(file, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (output.length < KEPT_LOG) output += text;
    });
  }
  const kill = (): void => killGroup(child);
  const forget = atExit(kill);

  let overrun: string | undefined;
  const deadline = Date.now() + LIMITS.buildSeconds * 1000;
  const watch = setInterval(() => {
    if (Date.now() > deadline) overrun = `its build took over ${LIMITS.buildSeconds} s`;
    if (bytesIn(cwd) > LIMITS.diskMegabytes * MEGABYTE) {
      overrun = `its build wrote over ${LIMITS.diskMegabytes} MB`;
    }
    if (overrun) kill();
  }, DISK_CHECK_MS);
  const status = await new Promise<number | null>((resolve, reject) => {
    child.on("exit", kill).on("close", resolve).on("error", reject);
  }).finally(() => {
    clearInterval(watch);
    forget();
  });

  if (status === 0 && !overrun) return;
  const log = plainText(output).slice(0, KEPT_LOG).replaceAll(cwd, ".");
  const reason = overrun ?? findMissingPart(log) ?? firstError(log);
  throw new BuildFailure(reason ?? "its build stopped and printed nothing", log);
}
