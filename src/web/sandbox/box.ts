import { type Interpreter, InterpreterStopped } from "../../referee/function/function-bot.ts";
import { setFairAlarm } from "./fair-clock.ts";
import type { Setup } from "./messages.ts";
import { FRAME_DOCUMENT } from "./policy.ts";

const SETUP_SECONDS = 120;
/** Nothing announces that a frame's process has died, so a silent one is asked this often. */
const CHECK_SECONDS = 3;
const PING_SECONDS = 5;

interface Question {
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: Error) => void;
  cancelAlarm?: () => void;
}

/**
 * One worker in one frame. The frame has no origin, which hides the page's storage, and its policy
 * forbids every request. Each without the other leaks.
 */
export class Box implements Interpreter {
  readonly #frame = document.createElement("iframe");
  readonly #toFrame = new MessageChannel();
  readonly #toWorker = new MessageChannel();
  #question: Question | undefined;
  #ending: InterpreterStopped | undefined;

  constructor(workerUrl: string) {
    this.#frame.sandbox.add("allow-scripts");
    Object.assign(this.#frame, { hidden: true, srcdoc: FRAME_DOCUMENT });
    this.#frame.addEventListener("load", () => {
      const ports = [this.#toFrame.port2, this.#toWorker.port2];
      this.#frame.contentWindow?.postMessage(workerUrl, "*", ports);
    });
    this.#toWorker.port1.onmessage = ({ data }) => {
      // Speaking unasked could flood the page.
      if (this.#question) this.#settle()?.resolve(data);
      else this.stop();
    };
    document.body.append(this.#frame);
  }

  /** No bot has run yet, so the answer can be trusted. */
  async setUp<Answer>(setup: Setup): Promise<Answer> {
    const answer = await this.#ask(setup, SETUP_SECONDS);
    const { failure } = Object(answer);
    if (!failure) return answer as Answer;
    this.stop();
    throw new Error(failure);
  }

  async exchange(request: string, seconds: number): Promise<string> {
    const answer = await this.#ask(request, seconds);
    if (typeof answer === "string") return answer;
    throw this.#end("crash");
  }

  stop(): void {
    this.#end("crash");
  }

  /** A bot that exhausts its heap kills a process, which other boxes may share. */
  isAlive(): Promise<boolean> {
    return new Promise((resolve) => {
      const cancel = setFairAlarm(PING_SECONDS, () => resolve(false));
      this.#toFrame.port1.onmessage = () => {
        cancel();
        resolve(true);
      };
      this.#toFrame.port1.postMessage(null);
    });
  }

  #ask(message: Setup | string, seconds: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(this.#ending);
      this.#question = { resolve, reject };
      this.#watch(this.#question, seconds);
      this.#toWorker.port1.postMessage(message);
    });
  }

  #watch(question: Question, seconds: number): void {
    question.cancelAlarm = setFairAlarm(Math.min(seconds, CHECK_SECONDS), async () => {
      const isAlive = await this.isAlive();
      if (question !== this.#question) return;
      if (isAlive && seconds > CHECK_SECONDS) this.#watch(question, seconds - CHECK_SECONDS);
      else this.#end(isAlive ? "timeout" : "crash");
    });
  }

  #settle(): Question | undefined {
    const question = this.#question;
    this.#question = undefined;
    question?.cancelAlarm?.();
    return question;
  }

  #end(cause: "timeout" | "crash"): InterpreterStopped {
    this.#ending ??= new InterpreterStopped(cause);
    this.#frame.remove();
    for (const { port1 } of [this.#toFrame, this.#toWorker]) port1.close();
    this.#settle()?.reject(this.#ending);
    return this.#ending;
  }
}
