import type { Tally } from "../ranking/tally.ts";

/** A bar of a histogram: wins in this many guesses (at the worst score, or more), or all the rest. */
export type Bar = number | "unsolved";

export type Charted = Pick<Tally, "games" | "histogram">;

/** How many games each bar holds. Empty bars are left out. With no `worstScore`, none are joined. */
export function countByBar(
  { games, histogram }: Charted,
  worstScore = Number.POSITIVE_INFINITY,
): Map<Bar, number> {
  const counts = new Map<Bar, number>();
  let unsolved = games;
  for (const [guesses, count] of Object.entries(histogram)) {
    const bar = Math.min(Number(guesses), worstScore);
    counts.set(bar, (counts.get(bar) ?? 0) + count);
    unsolved -= count;
  }
  if (unsolved > 0) counts.set("unsolved", unsolved);
  return counts;
}

/** Every bar from the lowest to the highest in use, so that a gap shows as one. */
export function barsToDraw(used: readonly Bar[]): Bar[] {
  const won = used.filter((bar) => bar !== "unsolved");
  const [first, last] = [Math.min(...won), Math.max(...won)];
  const bars = Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => first + step);
  return used.includes("unsolved") ? [...bars, "unsolved"] : bars;
}

export function barLabel(bar: Bar, worstScore: number): string {
  return bar === worstScore ? `${bar}+` : String(bar);
}
