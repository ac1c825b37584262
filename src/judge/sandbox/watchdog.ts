import { existsSync, readFileSync, statfsSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { descendantsOf } from "../../runner/programs/activity.ts";
import { type Abilities, WRITABLE } from "./bubblewrap.ts";
import { LIMITS, MEGABYTE } from "./limits.ts";

const CHECK_MS = 250;

/**
 * The kernel limits each process's own memory. This also ends any of our sandboxes whose processes
 * pass the limit between them, or fill a folder that bubblewrap could not limit.
 */
export function watchSandboxes({ canLimitDisk }: Abilities): void {
  setInterval(() => {
    for (const pid of readProc(process.pid, `task/${process.pid}/children`).match(/\d+/g) ?? []) {
      const tree = descendantsOf(Number(pid));
      // The exact figure, which counts shared pages once, is slow to read.
      const isTooBig =
        isOver(tree, "status", /^VmRSS:\s*(\d+)/m) &&
        isOver(tree, "smaps_rollup", /^Pss:\s*(\d+)/m);
      // The first two are bubblewrap's own.
      const inside = canLimitDisk ? undefined : tree[2];
      if (isTooBig || (inside && WRITABLE.some((folder) => isFull(inside, folder)))) {
        process.kill(Number(pid), "SIGKILL");
      }
    }
  }, CHECK_MS).unref();
}

function isOver(pids: readonly number[], file: string, kilobytes: RegExp): boolean {
  const sizes = pids.map((pid) => Number(readProc(pid, file).match(kilobytes)?.[1] ?? 0));
  return sizes.reduce((sum, size) => sum + size, 0) > LIMITS.memoryMegabytes * 1024;
}

/** Only a folder in memory that is the sandbox's own: a build's is on the organizer's disk. */
function isFull(pid: number, folder: string): boolean {
  try {
    const path = `/proc/${pid}/root${folder}`;
    const isOwn = ![folder, tmpdir()].some(
      (ours) => existsSync(ours) && statSync(ours).dev === statSync(path).dev,
    );
    const { blocks, bfree, bsize } = statfsSync(path);
    return isOwn && (blocks - bfree) * bsize > LIMITS.diskMegabytes * MEGABYTE;
  } catch {
    return false;
  }
}

/** Empty for a process that has gone. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
