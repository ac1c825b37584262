import { asRefusal } from "../log.ts";
import { type ErrorCode, Refusal } from "../rules/refusal.ts";

/** JSON, serialized in the object. Text crosses RPC faster than an object does. */
export type JsonText = string;

/** Large JSON, which the Worker passes on without spending its scarce CPU time on it. */
export type JsonBytes = Uint8Array<ArrayBuffer>;

/** A refusal travels from an object as a value: a thrown error would lose its class on the way. */
export type Outcome<Json extends JsonText | JsonBytes> =
  Json | { code: ErrorCode; message: string; retryAfterSeconds?: number };

export async function toOutcome<Json extends JsonText | JsonBytes>(
  operation: string,
  work: () => Promise<Json>,
): Promise<Outcome<Json>> {
  try {
    return await work();
  } catch (error) {
    const { code, message, retryAfterSeconds } = asRefusal(operation, error);
    return { code, message, retryAfterSeconds };
  }
}

export function fromOutcome<Json extends JsonText | JsonBytes>(outcome: Outcome<Json>): Json {
  if (typeof outcome === "string" || outcome instanceof Uint8Array) return outcome as Json;
  throw new Refusal(outcome.code, outcome.message, outcome.retryAfterSeconds);
}

export function toJsonBytes(value: unknown): JsonBytes {
  return new TextEncoder().encode(JSON.stringify(value)) as JsonBytes;
}
