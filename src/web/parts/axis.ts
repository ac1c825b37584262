import type { Standing } from "../../ranking/standings.ts";

export interface Axis {
  readonly from: number;
  readonly to: number;
  readonly ticks: readonly number[];
}

/** Means beyond this multiple of the leader's run off the axis, or they would flatten the race. */
const REACH = 1.6;
const STEPS = [0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20];
const MOST_STEPS = 4;

/** One axis for all of `standings`, which are best first and not empty. */
export function fitAxis(standings: readonly Standing[]): Axis {
  const [leader] = standings;
  const near = standings.filter(({ mean }) => mean <= (leader?.mean ?? 0) * REACH);
  // The wide intervals of provisional players are cut at the edges when there are proven ones.
  const values = near.flatMap(({ mean, low, high, provisional }) =>
    provisional && !leader?.provisional ? [mean] : [low ?? mean, high ?? mean],
  );
  const least = Math.max(0, Math.min(...values) - 0.02);
  const most = Math.max(...values) + 0.02;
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
