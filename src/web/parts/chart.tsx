import type { Child, FC } from "hono/jsx";
import { type Axis, fitAxis, type Plotted } from "../../game/display/axis.ts";
import { AxisLabels, Figure, Plot } from "./plot.tsx";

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
            <AxisLabels axis={axis} />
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
              <Plot chart={{ axis, band }} figure={figure} />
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
