import { createInterface } from "node:readline/promises";
import { Failure } from "./failure.ts";

/** Whether a person is there to answer a question. */
export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/**
 * Returns only if a person agrees, or has passed `--yes`. With nobody to ask it refuses, and names
 * the `flag` that agrees beforehand.
 */
export async function confirm(question: string, yes = false, flag = "--yes"): Promise<void> {
  if (yes) return;
  if (!canAsk())
    throw new Failure(`${question} There is no terminal to ask on; add ${flag} to agree`);
  if (!/^y(es)?$/i.test((await ask(`${question} [y/N] `)).trim())) {
    throw new Failure("stopped; nothing was done");
  }
}

/** Ctrl-C and Ctrl-D give an empty answer. */
async function ask(prompt: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  try {
    return await Promise.race([terminal.question(prompt).catch(() => ""), closed]);
  } finally {
    terminal.close();
  }
}
