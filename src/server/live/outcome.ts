import type { Json } from "../../api/play/store.ts";
import { type ErrorCode, Refusal } from "../../game/rules/refusal.ts";
import { StorageFailure } from "../failures.ts";
import { asRefusal } from "../log.ts";

// How a call crosses from the Worker to an object and back. Its value is JSON: text crosses faster
// than an object does, and a stream of up to 4 MB spends none of the Worker's scarce CPU time.

/** A refusal travels from an object as a value: a thrown error would lose its class on the way. */
export type Outcome<Value extends Json> =
  Value | { code: ErrorCode; message: string; retryAfterSeconds?: number };

export async function toOutcome<Value extends Json>(
  operation: string,
  work: () => Promise<Value>,
): Promise<Outcome<Value>> {
  try {
    return await work();
  } catch (error) {
    const { code, message, retryAfterSeconds } = asRefusal(operation, error);
    return { code, message, retryAfterSeconds };
  }
}

/** `send` must take a new stub each time, because one that has thrown stays broken. */
export async function callObject<Value extends Json>(
  send: () => Promise<Outcome<Value>>,
  attempts = 3,
): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      const outcome = await send();
      if (typeof outcome === "string" || outcome instanceof ReadableStream) return outcome as Value;
      throw new Refusal(outcome.code, outcome.message, outcome.retryAfterSeconds);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const { retryable, overloaded } = Object(error);
      if (attempt === attempts || !retryable || overloaded) throw new StorageFailure(error);
      await scheduler.wait(50 * attempt);
    }
  }
}
