import {
  type Interpreter,
  InterpreterStopped,
  type Language,
} from "../../referee/function/function-bot.ts";
import { HARNESSES } from "../../referee/function/harnesses.ts";
import { Failure } from "../../terminal/failure.ts";
import { Deadline } from "../programs/deadline.ts";
import { lastLine } from "../programs/exchange.ts";
import type { Launch } from "../programs/launch.ts";
import { spawnGroup } from "../programs/spawn.ts";

const START_SECONDS = 20;
const LOOK_MS = 100;
const LONGEST_REPLY = 100_000;

// Each answers a line with a line, on a channel that no print can reach. An empty line says "ready".
const PYTHON_HOST = `import sys
# Until the harness has its modules, so that a student's own random.py cannot stand in for one.
sys.path = [folder for folder in sys.path if folder]
import os
requests, replies = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
${HARNESSES.python}
sys.path.insert(0, os.getcwd())
print(file=replies, flush=True)
for request in requests:
    print(handle(request), file=replies, flush=True)`;

const JAVASCRIPT_HOST = `${HARNESSES.javascript}
{
  const { handle, process: { stdin, stdout, stderr } } = globalThis;
  globalThis.console = new console.Console(stderr);
  let unread = "";
  stdin.setEncoding("utf8").on("data", (text) => {
    const requests = (unread + text).split("\\n");
    unread = requests.pop();
    for (const request of requests) stdout.write(handle(request) + "\\n");
  });
  stdout.write("\\n");
}`;

const ARGUMENTS: Record<Language, string[]> = {
  python: ["-B", "-c", PYTHON_HOST],
  javascript: ["-e", JAVASCRIPT_HOST],
};

/** Runs the harness in a process. `launch` starts a bare `python3` or `node`. */
export async function startInterpreter(launch: Launch, language: Language): Promise<Interpreter> {
  const { child, kill } = await spawnGroup({
    ...launch,
    argv: [...launch.argv, ...ARGUMENTS[language]],
  });
  let call: { deadline: Deadline; end(outcome: string | InterpreterStopped): void } | undefined;
  let stopped: InterpreterStopped | undefined;
  let [unread, complaint] = ["", ""];

  const watch = setInterval(() => call?.deadline.hasPassed() && stop("timeout"), LOOK_MS);
  function stop(reason: InterpreterStopped["reason"] = "crash"): void {
    stopped ??= new InterpreterStopped(reason);
    clearInterval(watch);
    kill();
    call?.end(stopped);
  }

  function nextLine(seconds: number): Promise<string> {
    return new Promise((resolve, reject) => {
      call = {
        deadline: new Deadline(child.pid ?? 0, seconds),
        end(outcome) {
          call = undefined;
          if (typeof outcome === "string") resolve(outcome);
          else reject(outcome);
        },
      };
      if (stopped) call.end(stopped);
    });
  }

  child.on("exit", () => setImmediate(stop));
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = text;
  });
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    unread += text;
    if (unread.length > LONGEST_REPLY) return stop();
    if (!unread.endsWith("\n")) return;
    call?.end(unread);
    unread = "";
  });

  // None of the bot has run yet, so a failure here is never the bot's.
  await nextLine(START_SECONDS).catch(() => {
    throw new Failure(
      `${launch.argv[0]} could not run a function bot: ${lastLine(complaint) || "it did not start"}`,
    );
  });
  return {
    exchange(request, seconds) {
      child.stdin.write(`${request}\n`);
      return nextLine(seconds);
    },
    stop: () => stop(),
  };
}
