import type { Variant } from "../../game/rules/variants.ts";

export type Language = "python" | "javascript";

/** For one call of `choose`, and for running the bot's file. */
export const CALL_SECONDS = 20;

/** A file that defines `choose(history)`, and all that it takes to play it. */
export interface FunctionBot {
  readonly language: Language;
  readonly source: string;
  /** As its errors name it. */
  readonly fileName: string;
  readonly variant: Variant;
  readonly timeoutSeconds: number;
  /** Gives a fresh interpreter that has run the language's harness. */
  start(): Promise<Interpreter>;
  /** Ends its interpreters, and makes whatever is playing it throw the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A process under the command, and a sandboxed worker in a browser. */
export interface Interpreter {
  /**
   * Passes a request to the harness's `handle`, and gives its reply. Throws InterpreterStopped once
   * `seconds` of the bot's own time have passed, or if the interpreter has died or been stopped.
   */
  exchange(request: string, seconds: number): Promise<string>;
  stop(): void;
}

export class InterpreterStopped extends Error {
  constructor(readonly reason: "timeout" | "crash") {
    super(`the interpreter stopped (${reason})`);
  }
}
