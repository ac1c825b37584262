import { withoutKeys } from "../rules/identifiers.ts";
import { Refusal } from "../rules/refusal.ts";

/**
 * Writes the one line that an unexpected failure gets. Callers name the operation and never the
 * match, because a live ID is a credential.
 */
export function logFailure(operation: string, error: unknown): void {
  console.error(JSON.stringify({ level: "error", operation, ...describe(error) }));
}

/** What the caller is told of any error. What fails unexpectedly is storage, so: try again. */
export function asRefusal(operation: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFailure(operation, error);
  return new Refusal(
    "unavailable",
    "the server could not reach its storage; try again shortly, and resend a guess with its turn so that it counts once",
  );
}

function describe(error: unknown): { error: string; at?: string } {
  // Drizzle's wrapper quotes the query's parameters, which can hold secrets; its cause does not.
  if (error instanceof Error && error.cause) return describe(error.cause);
  const [firstLine = ""] = String(error).split("\n");
  const frame = error instanceof Error ? /^\s+at (.*)$/m.exec(error.stack ?? "")?.[1] : undefined;
  return { error: withoutKeys(firstLine).slice(0, 300), at: frame };
}
