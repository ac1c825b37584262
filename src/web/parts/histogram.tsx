import type { FC } from "hono/jsx";
import type { Histogram } from "../../ranking/tally.ts";
import { formatPercent } from "./format.ts";
import { Table } from "./layout.tsx";

export interface Series {
  readonly label: string;
  readonly games: number;
  readonly histogram: Histogram;
}

const UNSOLVED = "unsolved";

/** Guesses a game as shares of each series, side by side on one scale. */
export const HistogramTable: FC<{ series: Series[]; worstScore: number }> = ({
  series,
  worstScore,
}) => {
  const shown = series.filter(({ games }) => games > 0);
  const shares = shown.map((one) => toShares(one, worstScore));
  const bars = [...new Set(shares.flatMap((share) => [...share.keys()]))].sort(
    (a, b) => order(a) - order(b),
  );
  const tallest = Math.max(...shares.flatMap((share) => [...share.values()]));
  return (
    <div class="histogram">
      <Table head={[["Guesses", "number"], ...shown.map(({ label }) => label)]}>
        {bars.map((bar) => (
          <tr>
            <th scope="row" class="number">
              {bar}
            </th>
            {shares.map((share) => (
              <td>
                <div class="bar">
                  <span>{formatPercent(share.get(bar) ?? 0)}</span>
                  <svg aria-hidden="true">
                    <rect
                      width={`${((share.get(bar) ?? 0) / tallest) * 100}%`}
                      height="100%"
                      rx="3"
                    />
                  </svg>
                </div>
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </div>
  );
};

function toShares({ games, histogram }: Series, worstScore: number): Map<string, number> {
  const shares = new Map<string, number>();
  let unsolved = games;
  for (const [guesses, count] of Object.entries(histogram)) {
    const bar = Number(guesses) >= worstScore ? `${worstScore}+` : guesses;
    shares.set(bar, (shares.get(bar) ?? 0) + count / games);
    unsolved -= count;
  }
  if (unsolved > 0) shares.set(UNSOLVED, unsolved / games);
  return shares;
}

function order(bar: string): number {
  return bar === UNSOLVED ? Number.MAX_SAFE_INTEGER : Number.parseInt(bar, 10);
}
