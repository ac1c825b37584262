import { WholeMatchRefusal } from "../../game/rules/play.ts";
import { type ErrorCode, Refusal } from "../../game/rules/refusal.ts";
import { asRefusal } from "../log.ts";

/** JSON, serialized in the object. Text crosses RPC faster than an object does. */
export type JsonText = string;

/** JSON of up to 4 MB, which streams through the Worker without spending its scarce CPU time. */
export type JsonStream = ReadableStream<Uint8Array>;

/** A refusal travels from an object as a value: a thrown error would lose its class on the way. */
export type Outcome<Json extends JsonText | JsonStream> =
  Json | { code: ErrorCode; message: string; retryAfterSeconds?: number };

const NEXT_STEPS: Partial<Record<ErrorCode, string>> = {
  invalid_request: "play it with POST /api/v1/matches/{id}/turns",
  game_over: "its secrets are at GET /api/v1/matches/{id}",
};

export async function toOutcome<Json extends JsonText | JsonStream>(
  operation: string,
  work: () => Promise<Json>,
): Promise<Outcome<Json>> {
  try {
    return await work();
  } catch (error) {
    const { code, message, retryAfterSeconds } = asRefusal(operation, error);
    const hint = error instanceof WholeMatchRefusal ? NEXT_STEPS[code] : undefined;
    return { code, message: hint ? `${message}; ${hint}` : message, retryAfterSeconds };
  }
}

export function fromOutcome<Json extends JsonText | JsonStream>(outcome: Outcome<Json>): Json {
  if (typeof outcome === "string" || outcome instanceof ReadableStream) return outcome as Json;
  throw new Refusal(outcome.code, outcome.message, outcome.retryAfterSeconds);
}
