import type { VariantName } from "../rules/variants.ts";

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

export function formatPercent(share: number): string {
  return `${(share * 100).toFixed(share > 0 && share < 0.01 ? 1 : 0)}%`;
}

export function boardUrl({ variant, event }: { variant: string; event: string | null }): string {
  return event ? `/events/${event}` : `/?variant=${variant}`;
}
