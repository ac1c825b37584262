import type { FC } from "hono/jsx";
import { type Axis, type Plotted, place } from "../../game/display/axis.ts";
import { formatScore } from "../../game/rules/words.ts";

/** What all rows of one chart share. */
export interface Chart {
  readonly axis: Axis;
  /** The leader's interval, drawn behind every row. */
  readonly band: Plotted | undefined;
}

export const Figure: FC<{ figure: Plotted | undefined }> = ({ figure }) => {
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

export const AxisLabels: FC<{ axis: Axis }> = ({ axis }) => (
  <svg class="axis" aria-hidden="true">
    {axis.ticks.map((tick) => (
      <text x={`${place(axis, tick)}%`} y="80%">
        {tick}
      </text>
    ))}
  </svg>
);

export const Plot: FC<{ chart: Chart; figure: Plotted | undefined }> = ({ chart, figure }) => {
  const { axis, band } = chart;
  return (
    <svg role="img" aria-label={describe(figure)}>
      {band && <rect class="band" {...span(axis, band)} height="100%" />}
      {axis.ticks.map((tick) => (
        <line class="grid" x1={`${place(axis, tick)}%`} x2={`${place(axis, tick)}%`} y2="100%" />
      ))}
      {figure && <Mark axis={axis} figure={figure} />}
    </svg>
  );
};

/** The bar is taller than the dot, so that it shows however short it is. */
const Mark: FC<{ axis: Axis; figure: Plotted }> = ({ axis, figure }) =>
  figure.value > axis.to ? (
    <text class="beyond" x="100%" y="50%">
      off the scale →
    </text>
  ) : (
    <g class={figure.provisional ? "provisional" : "proven"}>
      <rect class="interval" {...span(axis, figure)} y="30%" height="40%" rx="2" />
      <circle class="dot" cx={`${place(axis, figure.value)}%`} cy="50%" r="0.2em" />
    </g>
  );

function span(axis: Axis, { value, low, high }: Plotted): { x: string; width: string } {
  const [from, to] = [place(axis, low ?? value), place(axis, high ?? value)];
  return { x: `${from}%`, width: `${(to - from).toFixed(1)}%` };
}

function describe(figure: Plotted | undefined): string {
  if (figure?.exact) return "An exact score";
  if (!figure || figure.high === null) return "Too few games for an interval";
  return `95% interval from ${formatScore(figure.low)} to ${formatScore(figure.high)}`;
}
