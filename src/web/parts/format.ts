import { DAY_MS, isoTime } from "../../game/rules/time.ts";
import type { Variant } from "../../game/rules/variants.ts";

/** Follows the words "The secret is". */
export function describeSecret({ length, secretSymbols, symbolNoun, repeats }: Variant): string {
  const symbols =
    symbolNoun === "digit"
      ? `digits from ${secretSymbols.at(0)} to ${secretSymbols.at(-1)}`
      : `of ${secretSymbols.length} colors`;
  return `${length} ${symbols}, ${repeats ? "which may repeat" : "all different"}`;
}

export function formatDuration(ms: number | null): string {
  if (ms === null) return "–";
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.round(ms / 60_000)} min`;
}

/** In the reader's zone where the browser draws it, and else in UTC. It always says which. */
export function formatTime(iso: string): string {
  const ahead = -new Date(iso).getTimezoneOffset();
  const local = isoTime(Date.parse(iso) + ahead * 60_000);
  const offset = isoTime(Math.abs(ahead) * 60_000)
    .slice(11, 16)
    .replace(/^0|:00$/g, "");
  const zone = ahead === 0 ? "UTC" : `UTC${ahead > 0 ? "+" : "-"}${offset}`;
  return `${local.slice(0, 10)} ${local.slice(11, 16)} ${zone}`;
}

export function formatAge(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} hours`;
}

/** Such as 4:07, 1:04:07 or 3 days. */
export function formatCountdown(ms: number): string {
  if (ms >= 2 * DAY_MS) return `${Math.floor(ms / DAY_MS)} days`;
  const seconds = Math.ceil(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = isoTime(seconds * 1000).slice(14, 19);
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, "");
}
