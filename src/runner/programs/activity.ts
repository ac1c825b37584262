// What a program is doing, as Linux shows it in /proc. Elsewhere the answer is always "unknown".
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
} from "node:fs";
import { attempt } from "./attempt.ts";

/** `reading`: nothing more will happen until it is given input. */
type Activity = "reading" | "working" | "unknown";

type Wait = "read" | "poll" | "ppoll" | "select" | "epoll";
type ThreadState = "running" | "reading" | "readingWithTimer" | "asleep";

/** The numbers of the system calls that can wait for input, and of those that only pause. */
const CALLS: Partial<Record<string, Record<number, Wait | "pause">>> = {
  x64: {
    0: "read",
    19: "read",
    7: "poll",
    271: "ppoll",
    23: "select",
    270: "select",
    232: "epoll",
    281: "epoll",
    35: "pause",
    230: "pause",
  },
  arm64: {
    63: "read",
    65: "read",
    73: "ppoll",
    72: "select",
    22: "epoll",
    101: "pause",
    115: "pause",
  },
};
const POLL_ENTRY_BYTES = 8;
const CAN_SEE =
  process.arch in CALLS &&
  ["children", "syscall"].every((file) => existsSync(`/proc/self/task/${process.pid}/${file}`));

/** Looks at a process and its descendants, for a thread that waits on the process's input. */
export class InputWatch {
  /** Its name, by which it is known under any number in any descendant. */
  readonly #input: string | undefined;
  /** The thread that read last. Most looks need go no further, which spares the runner's time. */
  #reader: string | undefined;

  constructor(private readonly pid: number) {
    this.#input = CAN_SEE ? attempt(() => readlinkSync(`/proc/${pid}/fd/0`)) : undefined;
  }

  /** `isAtPrompt` says whether its output suggests that it waits. */
  look(isAtPrompt: () => boolean): Activity {
    const [input, reader] = [this.#input, this.#reader];
    if (!input) return "unknown";
    const state = reader && attempt(() => stateOf(reader, input));
    if (state === "running") return "working";
    if (state === "reading" && isAtPrompt()) return "reading";
    try {
      return this.#lookAtAll(input);
    } catch (error) {
      // A thread that vanished was at work. Any other error means that /proc is closed to us.
      const { code } = error as NodeJS.ErrnoException;
      return code === "ENOENT" || code === "ESRCH" ? "working" : "unknown";
    }
  }

  #lookAtAll(input: string): Activity {
    const threads = threadsOf(this.pid);
    if (threads.length === 0) return "unknown";
    const states = threads.map((thread) => stateOf(thread, input));
    const isBusy = states.includes("running");
    const reader = threads[states.indexOf("reading")];
    if (!reader) return !isBusy && states.includes("readingWithTimer") ? "unknown" : "working";
    this.#reader = reader;
    if (isBusy) return "unknown";
    // Another thread may have woken the reader while the rest were looked at.
    return stateOf(reader, input) === "reading" ? "reading" : "working";
  }
}

/** The longest that any of its threads has spent waiting for a CPU. */
export function queuedMs(pid: number): number {
  const waits = threadsOf(pid).map(
    (thread) => attempt(() => Number(read(`${thread}/schedstat`).split(" ")[1])) ?? 0,
  );
  return Math.max(0, ...waits) / 1e6;
}

/** The process itself, and all below it. */
export function descendantsOf(pid: number): number[] {
  return [...new Set(threadsOf(pid).map((thread) => Number(thread.split("/")[2])))];
}

/** The folder in /proc of every thread of a process and of its descendants. Any may vanish. */
function threadsOf(pid: number): string[] {
  const ids = attempt(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  const threads = ids.map((id) => `/proc/${pid}/task/${id}`);
  const children = threads.flatMap(
    (thread) => attempt(() => read(`${thread}/children`))?.match(/\d+/g) ?? [],
  );
  return [...threads, ...children.flatMap((child) => threadsOf(Number(child)))];
}

function stateOf(thread: string, input: string): ThreadState {
  // A thread that our input has just woken still shows its `read` until it gets a CPU.
  if (/\) [RD] /.test(read(`${thread}/stat`))) return "running";
  // The call's number and then its arguments, or "running", or -1 outside any call.
  const [number = "", ...words] = read(`${thread}/syscall`).trim().split(" ");
  if (number === "running") return "running";
  const call = CALLS[process.arch]?.[Number(number)];
  if (!call) return "asleep";
  if (call === "pause") return "running";

  const { files, hasTimer } = awaitedBy(thread, call, words.map(BigInt));
  const isInput = (file: number): boolean =>
    attempt(() => readlinkSync(`${thread}/fd/${file}`)) === input;
  if (!files.some(isInput)) return "asleep";
  return hasTimer ? "readingWithTimer" : "reading";
}

function awaitedBy(
  thread: string,
  call: Wait,
  [first = 0n, second = 0n, third = 0n, fourth = 0n, fifth = 0n]: bigint[],
): { files: number[]; hasTimer: boolean } {
  const isTime = (ms: bigint): boolean => BigInt.asIntN(32, ms) >= 0n;
  switch (call) {
    case "read":
      return { files: [Number(first)], hasTimer: false };
    case "select":
      return { files: first > 0n ? [0] : [], hasTimer: fifth !== 0n };
    case "poll":
      return { files: polledFiles(thread, first, Number(second)), hasTimer: isTime(third) };
    case "ppoll":
      return { files: polledFiles(thread, first, Number(second)), hasTimer: third !== 0n };
    case "epoll": {
      const watched = read(`${thread}/fdinfo/${first}`).match(/(?<=^tfd: +)\d+/gm) ?? [];
      return { files: watched.map(Number), hasTimer: isTime(fourth) };
    }
  }
}

function polledFiles(thread: string, address: bigint, count: number): number[] {
  const entries = Buffer.alloc(count * POLL_ENTRY_BYTES);
  const memory = openSync(`${thread}/mem`, "r");
  try {
    if (count > 0) readSync(memory, entries, 0, entries.length, address);
  } finally {
    closeSync(memory);
  }
  return Array.from({ length: count }, (_, index) => entries.readInt32LE(index * POLL_ENTRY_BYTES));
}

function read(path: string): string {
  return readFileSync(path, "utf8");
}
