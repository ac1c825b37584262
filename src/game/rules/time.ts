export const DAY_MS = 86_400_000;

export function isoTime(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

/** The UTC day of a moment, such as 2027-03-01. */
export function dayOf(epochMs: number): string {
  return isoTime(epochMs).slice(0, 10);
}

export function nextMidnight(epochMs: number): number {
  return epochMs - (epochMs % DAY_MS) + DAY_MS;
}
