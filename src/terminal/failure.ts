import { withoutKeys } from "../game/rules/identifiers.ts";
import { Refusal } from "../game/rules/refusal.ts";

/** Something that the user can put right, said in one plain sentence. */
export class Failure extends Error {}

/** Its message and any error code, with no key in them. */
export function describeError(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return withoutKeys(message) + (error instanceof Refusal ? ` (${error.code})` : "");
}

export function reportFailure(error: unknown): void {
  console.error(`error: ${describeError(error)}`);
  process.exitCode = 1;
}
