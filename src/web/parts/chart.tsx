import type { Child, FC } from "hono/jsx";
import { type Axis, fitAxis, type Plotted, place } from "../../game/display/axis.ts";
import { formatScore } from "../../game/rules/words.ts";

export interface ChartRow {
  readonly key?: string;
  /** With none in any row, the chart has no column of places. */
  readonly rank?: number | null;
  readonly label: Child;
  readonly figure: Plotted | undefined;
  /** One for each of the chart's `columns`. */
  readonly cells?: readonly Child[];
  readonly isFeatured?: boolean;
}

interface Props {
  /** Over the labels, and over the figures. */
  readonly headings: readonly [string, string];
  readonly rows: readonly ChartRow[];
  /** Headings to the right of the plot. A phone shows only the first. */
  readonly columns?: readonly string[];
  /** The leader's interval, drawn behind every row. */
  readonly band?: Plotted;
  /** For charts that must share one. */
  readonly axis?: Axis;
}

export function axisFor(rows: readonly ChartRow[]): Axis {
  return fitAxis(rows.flatMap(({ figure }) => figure ?? []));
}

/** A table of figures, each drawn with its interval on one axis. */
export const ChartTable: FC<Props> = ({
  headings,
  rows,
  columns = [],
  band,
  axis = axisFor(rows),
}) => {
  const hasPlaces = rows.some(({ rank }) => rank);
  const classOf = (column: number): string => (column === 0 ? "number beside" : "number wide");
  return (
    <table class={hasPlaces ? "standings" : "standings unplaced"}>
      <thead>
        <tr>
          {hasPlaces && (
            <th scope="col" class="number rank">
              #
            </th>
          )}
          <th scope="col">{headings[0]}</th>
          <th scope="col" class="number figure">
            {headings[1]}
          </th>
          <th scope="col" class="plot">
            <span>← fewer guesses is better</span>
            <svg class="axis" aria-hidden="true">
              {axis.ticks.map((tick) => (
                <text x={at(axis, tick)} y="80%">
                  {tick}
                </text>
              ))}
            </svg>
          </th>
          {columns.map((heading, column) => (
            <th scope="col" class={classOf(column)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, rank, label, figure, cells = [], isFeatured }) => (
          <tr key={key} class={isFeatured ? "featured" : undefined}>
            {hasPlaces && <td class="number rank">{rank}</td>}
            <th scope="row">{label}</th>
            <td class="number figure">
              <Figure figure={figure} />
            </td>
            <td class="plot">
              <Plot axis={axis} band={band} figure={figure} />
            </td>
            {cells.map((cell, column) => (
              <td class={classOf(column)}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
};

const Figure: FC<{ figure: Plotted | undefined }> = ({ figure }) => {
  if (!figure) return <>–</>;
  const { value, high, exact } = figure;
  const margin = exact ? "exact" : high !== null && `± ${formatScore(high - value)}`;
  return (
    <>
      {exact ? value.toFixed(3) : formatScore(value)}
      {margin && <small>{` ${margin}`}</small>}
    </>
  );
};

/** The bar is taller than the dot, so that it shows however short it is. */
const Plot: FC<{ axis: Axis; band?: Plotted; figure?: Plotted }> = ({ axis, band, figure }) => (
  <svg role="img" aria-label={describe(figure)}>
    {band && <rect class="band" {...span(axis, band)} height="100%" />}
    {axis.ticks.map((tick) => (
      <line class="grid" x1={at(axis, tick)} x2={at(axis, tick)} y2="100%" />
    ))}
    {figure && figure.value > axis.to && (
      <text class="beyond" x="100%" y="50%">
        off the scale →
      </text>
    )}
    {figure && figure.value <= axis.to && (
      <g class={figure.provisional ? "provisional" : "proven"}>
        <rect class="interval" {...span(axis, figure)} y="30%" height="40%" rx="2" />
        <circle class="dot" cx={at(axis, figure.value)} cy="50%" r="0.2em" />
      </g>
    )}
  </svg>
);

const at = (axis: Axis, value: number): string => `${place(axis, value)}%`;

function span(axis: Axis, { value, low, high }: Plotted): { x: string; width: string } {
  const [from, to] = [place(axis, low ?? value), place(axis, high ?? value)];
  return { x: `${from}%`, width: `${(to - from).toFixed(1)}%` };
}

function describe(figure: Plotted | undefined): string {
  if (figure?.exact) return "An exact score";
  if (!figure || figure.high === null) return "Too few games for an interval";
  return `95% interval from ${formatScore(figure.low)} to ${formatScore(figure.high)}`;
}
