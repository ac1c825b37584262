import { withoutKeys } from "../game/rules/identifiers.ts";
import { Refusal } from "../game/rules/refusal.ts";
import { kindOf, refusalFor, rootCause } from "./failures.ts";

/**
 * Writes the one line that an unexpected failure gets. Callers name the operation and never the
 * match, because a live ID is a credential.
 */
export function logFailure(operation: string, error: unknown): void {
  // Drizzle's wrapper quotes the query's parameters, which can hold secrets; its cause does not.
  const cause = rootCause(error);
  const [firstLine = ""] = String(cause).split("\n");
  console.error(
    JSON.stringify({
      level: "error",
      kind: kindOf(error),
      operation,
      error: withoutKeys(firstLine).slice(0, 300),
      at: cause instanceof Error ? /^\s+at (.*)$/m.exec(cause.stack ?? "")?.[1] : undefined,
    }),
  );
}

/** What the caller is told of any error. One that is not a refusal is logged. */
export function asRefusal(operation: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFailure(operation, error);
  return refusalFor(kindOf(error), Date.now());
}
