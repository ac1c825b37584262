// Seeing to it that processes end when they should.
import { type ChildProcess, spawn } from "node:child_process";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Calls `stop` when the user stops this process. Returns the function that stops listening. */
export function onStop(stop: () => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // npm passes a signal only as far as its shell, so under npm the shell's death is the signal.
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.env.npm_lifecycle_event && process.ppid !== parent) stop();
  }, 200).unref();
  return () => {
    clearInterval(watch);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
}

/**
 * Makes `child`, or the process group that it leads, die with this process, even by `kill -9`:
 * a shell waits for the pipe from this process to close, then kills it. Windows does so by itself.
 */
export function tether(child: Pick<ChildProcess, "pid" | "once">, { group = false } = {}): void {
  if (process.platform === "win32" || !child.pid) return;
  const target = String(group ? -child.pid : child.pid);
  const guard = spawn("/bin/sh", ["-c", 'read line; kill -s KILL -- "$0"', target], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // A group may still have members. A lone child's ID may soon be another program's.
  child.once("exit", () => (group ? guard.stdin.destroy() : guard.kill()));
}
