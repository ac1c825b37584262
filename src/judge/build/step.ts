import { execa } from "execa";
import { atExit } from "../../runner/programs/cleanup.ts";
import { plainText } from "../../runner/programs/exchange.ts";
import type { Launch } from "../../runner/programs/launch.ts";
import { IS_WINDOWS, killGroup } from "../../runner/programs/spawn.ts";
import { Failure } from "../../terminal/failure.ts";
import { LIMITS, MEGABYTE } from "../sandbox/limits.ts";
import { findMissingPart, firstError } from "./diagnose.ts";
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
const MOST_OUTPUT = 10 * MEGABYTE;
const DISK_CHECK_MS = 250;

/** Runs one command of a build to its end, within the limits on time and disk. */
export async function runStep(
  [file = "", ...args]: readonly string[],
  cwd: string,
  env: Launch["env"],
): Promise<void> {
  const child = execa(file, args, {
    ...{ cwd, env, extendEnv: false, detached: !IS_WINDOWS },
    ...{ stdin: "ignore", all: true, maxBuffer: MOST_OUTPUT, reject: false },
  });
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
  child.on("exit", kill);
  const { failed, all } = await child;
  clearInterval(watch);
  forget();

  if (!failed && !overrun) return;
  const log = plainText(all ?? "")
    .slice(0, KEPT_LOG)
    .replaceAll(cwd, ".");
  const reason = overrun ?? findMissingPart(log) ?? firstError(log);
  throw new BuildFailure(reason ?? "its build stopped and printed nothing", log);
}
