import { asRefusal } from "../log.ts";
import { type ErrorCode, Refusal } from "../rules/refusal.ts";

/** A refusal travels from an object as a value: a thrown error would lose its class on the way. */
export type Outcome<Value> =
  { value: Value } | { refusal: { code: ErrorCode; message: string; retryAfterSeconds?: number } };

export async function toOutcome<Value>(
  operation: string,
  work: () => Promise<Value>,
): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const { code, message, retryAfterSeconds } = asRefusal(operation, error);
    return { refusal: { code, message, retryAfterSeconds } };
  }
}

export function fromOutcome<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  const { code, message, retryAfterSeconds } = outcome.refusal;
  throw new Refusal(code, message, retryAfterSeconds);
}
