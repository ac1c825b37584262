import { setImmediate as nextTurn } from "node:timers/promises";
import { InputWatch } from "./activity.ts";
import { Deadline } from "./deadline.ts";
import { ExchangeRecorder, plainText, withoutMiddle } from "./exchange.ts";
import type { Access, Launch } from "./launch.ts";
import { describeExit, type Group, spawnGroup } from "./spawn.ts";

const KEPT_OUTPUT = 32_768;
const SHOWN_STDERR = 10_000;
const LONGEST_PAUSE_MS = 25;
const SHORT_NAPS_MS = 1;
const NEVER_NOTIFIED = new Int32Array(new SharedArrayBuffer(4));

/** Why a program has nothing more to say for now. */
export type Halt = "waiting" | "ended" | "timeout";

/** Decides whether a program is waiting for input, where the system cannot tell. */
export type SeemsToWait = (output: string, quietMs: number) => boolean;

type TimeLimit = Pick<Deadline, "hasPassed">;

/** A running program and all that it starts, with its output gathered. */
export class Subprocess {
  readonly recorder = new ExchangeRecorder();
  /** Undefined while it runs. */
  ending: { readonly words: string; readonly isCrash: boolean } | undefined;
  /** At the last look it was seen to be at work, and waiting for no input. */
  isBusy = false;
  readonly #pid: number;
  readonly #input: InputWatch;
  #output = "";
  #heardAt = performance.now();
  #wake: () => void = () => undefined;

  static async start(launch: Launch, routes?: Access["routes"]): Promise<Subprocess> {
    return new Subprocess(await spawnGroup(launch, routes), launch.onStderr);
  }

  private constructor(
    private readonly group: Group,
    onStderr: Launch["onStderr"],
  ) {
    const { child } = group;
    this.#pid = child.pid ?? 0;
    this.#input = new InputWatch(this.#pid);
    // Not "close", which never comes while a child of the program holds its output open.
    child.on("exit", (status, signal) => {
      this.ending = { words: describeExit(status, signal), isCrash: status !== 0 };
      this.#wake();
    });
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#output = withoutMiddle(this.#output + text, KEPT_OUTPUT);
      this.recorder.add("program", text);
      this.#heardAt = performance.now();
      this.#wake();
    });
    let room = SHOWN_STDERR;
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.recorder.add("stderr", text);
      if (room > 0) onStderr?.(text.length < room ? text : `${text.slice(0, room)} [...]\n`);
      room -= text.length;
    });
  }

  /** What it has printed since the last `send`. */
  get output(): string {
    return plainText(this.#output);
  }

  send(line: string): void {
    this.#output = "";
    this.#heardAt = performance.now();
    this.recorder.add("runner", `${line}\n`);
    this.group.child.stdin.write(`${line}\n`);
  }

  deadline(seconds: number): Deadline {
    return new Deadline(this.#pid, seconds);
  }

  /** Lets it run until it halts. All that it printed before then is in `output`. */
  async untilHalt(deadline: TimeLimit, seemsToWait: SeemsToWait): Promise<Halt> {
    for (;;) {
      const heardAt = this.#heardAt;
      const halt = this.#halt(deadline, seemsToWait);
      if (!halt) {
        await this.#pause();
        continue;
      }
      // Two turns of the event loop hold one full reading of its pipes.
      await nextTurn();
      await nextTurn();
      if (halt !== "waiting" || heardAt === this.#heardAt) return halt;
    }
  }

  kill(): void {
    this.group.kill();
  }

  #halt(deadline: TimeLimit, seemsToWait: SeemsToWait): Halt | undefined {
    if (this.ending) return "ended";
    const isAtPrompt = (): boolean => seemsToWait(this.output, this.#quietMs());
    const activity = this.#input.look(isAtPrompt);
    this.isBusy = activity === "working";
    if (activity === "reading") return "waiting";
    if (activity === "unknown" && isAtPrompt()) return "waiting";
    return deadline.hasPassed() ? "timeout" : undefined;
  }

  /** Until it prints or ends, or it is time for another look: sooner if it has just printed. */
  #pause(): Promise<void> {
    // From its prompt to its read is a few microseconds, and a timer would idle its core for 1 ms.
    if (this.#output !== "" && this.#quietMs() < SHORT_NAPS_MS) {
      Atomics.wait(NEVER_NOTIFIED, 0, 0, SHORT_NAPS_MS / 20);
      return nextTurn();
    }
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.min(this.#quietMs() / 10, LONGEST_PAUSE_MS));
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  #quietMs(): number {
    return performance.now() - this.#heardAt;
  }
}
