import { Refusal } from "./refusal.ts";

export const LANGUAGES = ["python", "javascript"] as const;
export const MAX_SOURCE_BYTES = 64 * 1024;
/** Of each player's newest. The one that counts in an event is kept besides. */
export const HAND_INS_KEPT = 10;
export const HAND_INS_A_DAY = 100;

export function checkSource(source: string): void {
  if (source.trim() === "") throw new Refusal("invalid_request", "source is empty");
  if (new TextEncoder().encode(source).length <= MAX_SOURCE_BYTES) return;
  throw new Refusal("too_large", `a hand-in may be at most ${MAX_SOURCE_BYTES / 1024} KiB`);
}
