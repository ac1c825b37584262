import type { VariantName } from "../../rules/variants.ts";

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

/** Only none is 0%, and only all is 100%. */
export function formatPercent(share: number): string {
  const percent = share * 100;
  if (percent > 0 && percent < 1) return `${Math.max(percent, 0.1).toFixed(1)}%`;
  if (percent > 99 && percent < 100) return `${Math.min(percent, 99.9).toFixed(1)}%`;
  return `${percent.toFixed(0)}%`;
}

export function boardUrl({ variant, event }: { variant: string; event: string | null }): string {
  return event ? `/events/${event}` : `/?variant=${variant}`;
}
