import type { FC } from "hono/jsx";
import {
  type Bar,
  barLabel,
  barsToDraw,
  type Charted,
  countByBar,
} from "../../game/display/bars.ts";
import { formatPercent } from "../../game/display/percent.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { plural } from "../../game/rules/words.ts";
import { Table } from "./layout.tsx";

export interface Series extends Charted {
  readonly label: string;
  /** Where the games of one of its bars are listed. */
  readonly linkTo?: (bar: Bar) => string;
}

/** Guesses a game as shares of each series, side by side on one scale. */
export const HistogramTable: FC<{ series: Series[]; worstScore: number }> = ({
  series,
  worstScore,
}) => {
  const shown = series
    .filter(({ games }) => games > 0)
    .map((one) => ({ ...one, counts: countByBar(one, worstScore) }));
  const tallest = Math.max(
    ...shown.map(({ counts, games }) => Math.max(...counts.values()) / games),
  );
  return (
    <div class="histogram">
      <Table head={[["Guesses", "number"], ...shown.map(({ label }) => label)]}>
        {barsToDraw(shown.flatMap(({ counts }) => [...counts.keys()])).map((bar) => (
          <tr>
            <th scope="row" class="number">
              {barLabel(bar, worstScore)}
            </th>
            {shown.map(({ counts, games, linkTo }) => {
              const count = counts.get(bar) ?? 0;
              const drawn = <Share share={count / games} tallest={tallest} />;
              const title = `${plural(count, "game")} ${describeBar(bar, worstScore)}`;
              return (
                <td>
                  {linkTo && count > 0 ? (
                    <a class="bar" href={linkTo(bar)} title={title}>
                      {drawn}
                    </a>
                  ) : (
                    <div class="bar">{drawn}</div>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </Table>
    </div>
  );
};

const Share: FC<{ share: number; tallest: number }> = ({ share, tallest }) => (
  <>
    <span>{formatPercent(share)}</span>
    <svg aria-hidden="true">
      <rect width={`${(share / tallest) * 100}%`} height="100%" rx="3" />
    </svg>
  </>
);

/** Follows the word "games". */
export function describeBar(bar: Bar, worstScore: number): string {
  if (bar === "unsolved") return "not solved";
  return `won in ${plural(bar, "guess", "guesses")}${bar === worstScore ? " or more" : ""}`;
}

/** Reads a page's `guesses` option. */
export function parseBar(text: string | undefined, worstScore: number): Bar | undefined {
  if (!text || text === "unsolved") return text ? "unsolved" : undefined;
  if (/^[1-9]\d{0,2}$/.test(text)) return Math.min(Number(text), worstScore);
  throw new Refusal("invalid_request", "guesses must be a number from 1, or unsolved");
}
