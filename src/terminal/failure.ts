import { withoutKeys } from "../rules/identifiers.ts";
import { Refusal } from "../rules/refusal.ts";

/** Something that the user can put right, said in one plain sentence. */
export class Failure extends Error {}

export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  const code = error instanceof Refusal ? ` (${error.code})` : "";
  console.error(`error: ${withoutKeys(message)}${code}`);
  process.exitCode = 1;
}
