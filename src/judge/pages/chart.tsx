/** @jsxImportSource hono/jsx */
import type { Child, FC } from "hono/jsx";
import { type Axis, fitAxis, place } from "../../game/display/axis.ts";
import { formatEstimate } from "../../game/display/verdict.ts";
import { type Estimate, estimateOf, type Figures } from "../../game/ranking/figures.ts";
import { formatScore, withCommas } from "../../game/rules/words.ts";

export interface ChartRow {
  readonly rank: number | null;
  readonly label: Child;
  readonly figures: Figures;
  readonly games: number;
  readonly wins: number;
}

/** Standings, with each skill and its interval drawn on one axis. */
export const Chart: FC<{ rows: readonly ChartRow[] }> = ({ rows }) => {
  const axis = fitAxis(rows.map(({ figures }) => estimateOf(figures, "skill")));
  return (
    <table class="chart">
      <thead>
        <tr>
          <th scope="col" class="number">
            #
          </th>
          <th scope="col">Entry</th>
          <th scope="col" class="number">
            Skill
          </th>
          <th scope="col" class="plot">
            ← better
            <svg aria-hidden="true">
              {axis.ticks.map((tick) => (
                <text x={`${place(axis, tick)}%`} y="80%">
                  {tick}
                </text>
              ))}
            </svg>
          </th>
          <th scope="col" class="number wide">
            Mean
          </th>
          <th scope="col" class="number wide">
            Won
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, label, figures, games, wins }) => (
          <tr>
            <td class="number">{rank}</td>
            <th scope="row">{label}</th>
            <td class="number figure">{formatEstimate(estimateOf(figures, "skill"))}</td>
            <td class="plot">
              <Interval axis={axis} skill={estimateOf(figures, "skill")} />
            </td>
            <td class="number wide">{formatScore(figures.mean)}</td>
            <td class="number wide">
              {withCommas(wins)}/{withCommas(games)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};

const Interval: FC<{ axis: Axis; skill: Estimate }> = ({ axis, skill: { value, low, high } }) => {
  const at = (figure: number | null): string => `${place(axis, figure ?? value)}%`;
  return (
    <svg aria-hidden="true">
      {axis.ticks.map((tick) => (
        <line class="grid" x1={at(tick)} x2={at(tick)} y2="100%" />
      ))}
      {value > axis.to ? (
        <text class="beyond" x="100%" y="65%">
          off the scale →
        </text>
      ) : (
        <>
          <line class="interval" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
          <circle cx={at(value)} cy="50%" r="4" />
        </>
      )}
    </svg>
  );
};
