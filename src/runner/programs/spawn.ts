import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  spawn,
  spawnSync,
} from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../terminal/failure.ts";
import { descendantsOf } from "./activity.ts";
import { attempt } from "./attempt.ts";
import { atExit } from "./cleanup.ts";
import type { Access, Launch } from "./launch.ts";
import { unbuffered } from "./unbuffered.ts";

export const IS_WINDOWS = process.platform === "win32";

const SHORTAGES: Partial<Record<string, string>> = {
  EMFILE: "too many files are open; raise `ulimit -n`, or run fewer programs at once",
  ENFILE: "this computer has too many files open",
  EAGAIN: "this computer has too many processes",
  ENOMEM: "this computer is out of memory",
};
const RETRIES = 5;
const RETRY_MS = 200;

export interface Group {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends the program and all that it has started. The end of this command does so too. */
  kill(): void;
}

/** Starts a program in a process group of its own. A failure here is never the program's fault. */
export async function spawnGroup(launch: Launch, routes?: Access["routes"]): Promise<Group> {
  for (let retries = 0; ; retries++) {
    try {
      const { argv, env } = unbuffered(launch, routes);
      const child = spawn(argv[0] ?? "", argv.slice(1), {
        cwd: launch.cwd,
        env,
        detached: !IS_WINDOWS,
        windowsVerbatimArguments: argv[0] === "cmd.exe",
      });
      await once(child, "spawn");
      return groupOf(child);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (!SHORTAGES[code] || retries === RETRIES) {
        throw new Failure(`the program could not be started: ${SHORTAGES[code] ?? message}`);
      }
      await sleep(RETRY_MS);
    }
  }
}

function groupOf(child: ChildProcessWithoutNullStreams): Group {
  // Writing to a program that has gone is reported as its ending.
  for (const stream of child.stdio) stream?.on("error", () => undefined);
  const forget = atExit(() => killGroup(child));
  const kill = (): void => {
    if (forget()) killGroup(child);
    for (const stream of child.stdio) stream?.destroy();
  };
  return { child, kill };
}

export function killGroup({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  // Once it has ended, its number may be another process's; its group's cannot be.
  const isAlive = exitCode === null && signalCode === null;
  if (IS_WINDOWS) {
    if (isAlive) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  for (const target of [-pid, ...(isAlive ? descendantsOf(pid) : [])]) {
    attempt(() => process.kill(target, "SIGKILL"));
  }
}

export function describeExit(status: number | null, signal: string | null): string {
  // A shell or a sandbox reports a signal as 128 plus its number.
  const reported = Object.entries(constants.signals).find(([, number]) => 128 + number === status);
  const name = signal ?? reported?.[0];
  return name ? `was killed by ${name}` : `exited with status ${status}`;
}
