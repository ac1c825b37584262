import { DAY_MS, isoTime } from "../../game/rules/time.ts";
import type { VariantName } from "../../game/rules/variants.ts";

export const VARIANT_BLURBS: Readonly<Record<VariantName, string>> = {
  digits: "six digits from 0 to 9",
  nonzero: "six digits from 1 to 9",
  classic: "four digits from 1 to 6",
  colors: "four of eight colors, none twice",
};

export function formatDuration(ms: number | null): string {
  if (ms === null) return "–";
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.round(ms / 60_000)} min`;
}

export function formatTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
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

export function boardUrl({ variant, event }: { variant: string; event: string | null }): string {
  return event ? `/events/${event}` : `/?variant=${variant}`;
}
