/** A figure to plot, with its interval. A provisional one rests on too few games to set the scale. */
export interface Plotted {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly provisional?: boolean;
  readonly exact?: boolean;
}

export interface Axis {
  readonly from: number;
  readonly to: number;
  readonly ticks: readonly number[];
}

/** Figures beyond this multiple of the best run off the axis, or they would flatten the race. */
const REACH = 1.6;
const PADDING = 0.02;
const STEPS = [0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20];
const MOST_STEPS = 5;

/** One axis for all of `rows`, in any order. */
export function fitAxis(rows: readonly Plotted[]): Axis {
  const proven = rows.filter(({ provisional }) => !provisional);
  // With no proven figure the middle one stands in, because the best may be one lucky game.
  const best = proven.length > 0 ? sortedValues(proven)[0] : sortedValues(rows)[rows.length >> 1];
  if (best === undefined) return { from: 0, to: 1, ticks: [] };

  const ends = rows
    .filter(({ value }) => value <= best * REACH)
    .flatMap(({ value, low, high, provisional }) =>
      // The wide intervals of provisional rows are cut at the edges when there are proven ones.
      provisional && proven.length > 0 ? [value] : [low ?? value, high ?? value],
    );
  const least = Math.max(0, Math.min(best, ...ends) - PADDING);
  const most = Math.max(least, best, ...ends) + PADDING;
  const step = STEPS.find((size) => (most - least) / size <= MOST_STEPS) ?? 100;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toFixed(2)),
  );
  return { from: first * step, to: last * step, ticks };
}

/** A place on the axis, from 0 to 100. Values beyond it stop at its ends. */
export function place({ from, to }: Axis, value: number): number {
  return Math.round(Math.min(Math.max((value - from) / (to - from), 0), 1) * 1000) / 10;
}

function sortedValues(rows: readonly Plotted[]): number[] {
  return rows.map(({ value }) => value).sort((a, b) => a - b);
}
