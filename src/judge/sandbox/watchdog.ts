import { readFileSync } from "node:fs";
import { descendantsOf } from "../../runner/programs/activity.ts";
import { LIMITS } from "./limits.ts";

const CHECK_MS = 250;

/**
 * The kernel limits each process's own memory. This also ends any of our sandboxes whose processes
 * pass the limit between them.
 */
export function watchMemory(): void {
  setInterval(() => {
    for (const pid of readProc(process.pid, `task/${process.pid}/children`).match(/\d+/g) ?? []) {
      const tree = descendantsOf(Number(pid));
      // The exact figure, which counts shared pages once, is slow to read.
      if (
        isOver(tree, "status", /^VmRSS:\s*(\d+)/m) &&
        isOver(tree, "smaps_rollup", /^Pss:\s*(\d+)/m)
      ) {
        process.kill(Number(pid), "SIGKILL");
      }
    }
  }, CHECK_MS).unref();
}

function isOver(pids: readonly number[], file: string, kilobytes: RegExp): boolean {
  const sizes = pids.map((pid) => Number(readProc(pid, file).match(kilobytes)?.[1] ?? 0));
  return sizes.reduce((sum, size) => sum + size, 0) > LIMITS.memoryMegabytes * 1024;
}

/** Empty for a process that has gone. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
