import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { note } from "../terminal/output.ts";

const KEPT_OUTPUT = 16_384;
const GRACE_MS = 200;
const IS_WINDOWS = process.platform === "win32";

const running = new Set<Subprocess>();
let launcher: string[] | undefined;

/** A shell command and all that it starts, with its output gathered and its stderr shown. */
export class Subprocess {
  /** How it ended, in words; undefined while it runs. */
  ending: string | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  #output = "";
  #onChange: () => void = () => undefined;

  constructor(command: string) {
    launcher ??= prepare();
    const [file = "", ...args] = [...launcher, command];
    // A program whose output is a pipe would otherwise hold its guess in a buffer.
    const env = { ...process.env, PYTHONUNBUFFERED: "1" };
    this.#child = spawn(file, args, { env, shell: IS_WINDOWS, detached: !IS_WINDOWS });
    running.add(this);

    const end = (ending: string): void => {
      this.ending ??= ending;
      this.#onChange();
    };
    this.#child.on("error", (error) => end(`could not start (${error.message})`));
    this.#child.on("close", (status, signal) =>
      end(signal ? `was killed by ${signal}` : `exited with status ${status}`),
    );
    this.#child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#output = (this.#output + text).slice(-KEPT_OUTPUT);
      this.#onChange();
    });
    // Writing to a program that has gone is reported as its ending.
    this.#child.stdin.on("error", () => undefined);
    createInterface({ input: this.#child.stderr }).on("line", note);
  }

  /** What it has printed since the last `send`. */
  get output(): string {
    return stripVTControlCharacters(this.#output);
  }

  send(text: string): void {
    this.#output = "";
    this.#child.stdin.write(text);
  }

  /** Waits for more output or the end. False if `ms` passed in silence. */
  changesWithin(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      // After a timer, input that is already waiting is read first.
      const timer = setTimeout(() => setImmediate(resolve, false), ms);
      this.#onChange = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** Gives it a moment to finish by itself. */
  async stop(): Promise<void> {
    const deadline = Date.now() + GRACE_MS;
    while (!this.ending && Date.now() < deadline) await this.changesWithin(deadline - Date.now());
    this.kill();
  }

  kill(): void {
    const { pid, stdout, stderr } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    stdout.destroy();
    stderr.destroy();
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // It has already gone.
    }
  }
}

/** Arranges that no program outlives this command, and returns the words that run a command. */
function prepare(): string[] {
  process.on("exit", () => {
    for (const subprocess of running) subprocess.kill();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(130));
  if (IS_WINDOWS) return [];
  // stdbuf unbuffers programs in C and C++, where it is installed.
  const hasStdbuf = spawnSync("stdbuf", ["-o0", "true"]).status === 0;
  return [...(hasStdbuf ? ["stdbuf", "-o0"] : []), "sh", "-c"];
}
