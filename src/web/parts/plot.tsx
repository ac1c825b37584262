import type { FC } from "hono/jsx";
import { type Axis, fitAxis, type Plotted, place } from "../../game/display/axis.ts";
import { estimateOf } from "../../game/ranking/figures.ts";
import type { Standing } from "../../game/ranking/standings.ts";
import { FEWEST_TELLING_GAMES, formOf } from "../../game/ranking/verdict.ts";
import { formatScore } from "../../game/rules/words.ts";
import { type Scene, showsForm } from "./scene.ts";

/** What all rows of one chart share. */
export interface Chart {
  readonly axis: Axis;
  /** The leader's interval, drawn behind every row. While form is shown, there is no leader yet. */
  readonly band: Plotted | undefined;
}

/** The figure that a row shows and plots. A bot has no form until it has finished a game. */
export function figureOf(scene: Scene, row: Standing): Plotted | undefined {
  if (row.games === 0) {
    return showsForm(scene) ? undefined : { value: row[scene.rankBy], low: null, high: null };
  }
  if (!showsForm(scene)) return { ...estimateOf(row, scene.rankBy), provisional: row.provisional };
  const provisional = row.games < Math.min(FEWEST_TELLING_GAMES, scene.view.event?.games ?? 0);
  return { ...formOf(row, scene.rankBy), provisional };
}

export function chartOf(scene: Scene, rows: readonly Standing[]): Chart {
  const [leader] = scene.standings;
  const band = leader && !showsForm(scene) ? figureOf(scene, leader) : undefined;
  return { axis: fitAxis(rows.flatMap((row) => figureOf(scene, row) ?? [])), band };
}

export const Figure: FC<{ figure: Plotted | undefined }> = ({ figure }) => (
  <>
    {formatScore(figure?.value ?? null)}
    {figure && figure.high !== null && <small> ± {formatScore(figure.high - figure.value)}</small>}
  </>
);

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
  if (!figure || figure.high === null) return "Too few games for an interval";
  return `95% interval from ${formatScore(figure.low)} to ${formatScore(figure.high)}`;
}
