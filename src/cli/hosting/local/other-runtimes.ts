// A plain `wrangler dev` takes no lock, so it is looked for in /proc. Only Linux has that.
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { DEFAULT_DATA_FOLDER, OBJECTS_FOLDER } from "./data-folder.ts";
import { folderInUse } from "./lock.ts";

/** A runtime whose server was just killed takes a moment to follow it. */
const ATTEMPTS = 10;

/** Refuses if a runtime has the folder's live games open, unless it is a child of `owner`. */
export async function refuseOtherRuntimes(folder: string, owner = process.pid): Promise<void> {
  const objects = join(folder, OBJECTS_FOLDER);
  if (process.platform !== "linux" || !existsSync(objects)) return;
  for (let attempt = 1; ; attempt++) {
    const other = readdirSync("/proc")
      .map(Number)
      .find((pid) => isRuntimeWithOpen(pid, objects) && parentOf(pid) !== owner);
    if (!other) return;
    if (attempt === ATTEMPTS) throw folderInUse(folder, other);
    await sleep(100);
  }
}

/** For the build step of a `wrangler dev`: the same check, on the folder that it is about to use. */
export async function refuseSecondWrangler(): Promise<void> {
  for (let pid = process.ppid; pid > 1; pid = parentOf(pid)) {
    const args = readProc(pid, "cmdline").split("\0");
    if (!args.some((arg) => arg.endsWith("wrangler-dist/cli.js"))) continue;
    const options = { "persist-to": { type: "string" } } as const;
    const chosen = parseArgs({ args, options, strict: false }).values["persist-to"];
    const folder = chosen
      ? resolve(readlinkSync(`/proc/${pid}/cwd`), String(chosen))
      : resolve(DEFAULT_DATA_FOLDER);
    return refuseOtherRuntimes(folder, pid);
  }
}

function isRuntimeWithOpen(pid: number, folder: string): boolean {
  if (readProc(pid, "comm") !== "workerd\n") return false;
  const wanted = statSync(folder);
  try {
    return readdirSync(`/proc/${pid}/fd`).some((fd) => {
      const open = statSync(`/proc/${pid}/fd/${fd}`, { throwIfNoEntry: false });
      return open?.dev === wanted.dev && open.ino === wanted.ino;
    });
  } catch {
    // It has ended, or is another user's.
    return false;
  }
}

function parentOf(pid: number): number {
  return Number(/^PPid:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0);
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
