// One server to a data folder: two would each keep their own copy of a game, and lose guesses.
// The lock is a listening socket named after the folder's inode. So every path to the folder meets
// the same lock, and the system frees it however its holder ends.
import { once } from "node:events";
import { openSync, rmSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Failure } from "../../../terminal/failure.ts";

const ANSWER_MS = 2000;

/** Holds the folder until this process ends. */
export async function lockFolder(folder: string): Promise<void> {
  // While the folder is open, no other can be given its inode, even if this one is deleted.
  if (process.platform !== "win32") openSync(folder, "r");
  const address = lockAddress(folder);
  if (await listenAt(address)) return;
  const holder = await lockHolder(folder);
  // Only where the socket is a file can it outlive its holder.
  if (holder === undefined && address.startsWith(tmpdir())) rmSync(address, { force: true });
  if (!(await listenAt(address))) throw folderInUse(folder, holder);
}

/** The ID of the process that holds the folder, if one does and says so. */
export async function lockHolder(folder: string): Promise<number | undefined> {
  try {
    const socket = connect(lockAddress(folder));
    // A suspended holder accepts the call and says nothing.
    socket.setTimeout(ANSWER_MS, () => socket.push(null));
    return Number(await text(socket));
  } catch {
    return undefined;
  }
}

export function folderInUse(folder: string, pid: number | undefined): Failure {
  const server = `another server${pid ? ` (process ${pid})` : ""}`;
  return new Failure(
    `${server} is already using the data in ${folder}; use that one, stop it, or give this one a folder of its own with --persist-to`,
  );
}

async function listenAt(address: string): Promise<boolean> {
  const lock = createServer((socket) => socket.on("error", () => undefined).end(`${process.pid}`));
  try {
    await once(lock.listen(address).unref(), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

function lockAddress(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  const name = `mastermind-${dev}-${ino}`;
  if (process.platform === "linux") return `\0${name}`;
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}
