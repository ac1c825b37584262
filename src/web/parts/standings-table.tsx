import type { FC } from "hono/jsx";
import { whyProvisional } from "../../display/verdict.ts";
import type { Standing } from "../../ranking/standings.ts";
import { formatScore, plural, withCommas } from "../../rules/words.ts";
import { type Axis, fitAxis, place } from "./axis.ts";
import { formatDuration, formatPercent } from "./format.ts";
import { PlayerLink } from "./layout.tsx";

export const StandingsTable: FC<{ standings: Standing[]; eventGames?: number }> = ({
  standings,
  eventGames,
}) => {
  const [leader] = standings;
  if (!leader) return null;
  const axis = fitAxis(standings);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col" class="number rank">
            #
          </th>
          <th scope="col">Bot</th>
          <th scope="col" class="number">
            Mean
          </th>
          <th scope="col" class="plot">
            ← <span class="wide">fewer guesses is </span>better
            <AxisLabels axis={axis} />
          </th>
          {["Games", "Won", "Time"].map((heading) => (
            <th scope="col" class="number wide">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr class={row.provisional && !eventGames ? "provisional" : undefined}>
            <td class="number rank">{row.rank}</td>
            <th scope="row">
              <PlayerLink name={row.player} />
              <Caveat row={row} eventGames={eventGames} />
            </th>
            <td class="number mean">
              {formatScore(row.mean)}
              {row.high !== null && <small>± {formatScore(row.high - row.mean)}</small>}
            </td>
            <td class="plot">
              <Interval axis={axis} row={row} leader={leader} />
            </td>
            <td class="number wide">{withCommas(row.games)}</td>
            <td class="number wide">{row.games ? formatPercent(row.wins / row.games) : "–"}</td>
            <td class="number wide">{formatDuration(row.meanMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};

const Caveat: FC<{ row: Standing; eventGames?: number }> = ({ row, eventGames }) => {
  if (eventGames && row.games < eventGames) {
    return <small>{plural(eventGames - row.games, "game")} not finished</small>;
  }
  if (!eventGames && row.provisional) return <small>Provisional: {whyProvisional(row)}</small>;
  return <small class="narrow">{plural(row.games, "game")}</small>;
};

const AxisLabels: FC<{ axis: Axis }> = ({ axis }) => (
  <svg class="axis" aria-hidden="true">
    {axis.ticks.map((tick) => (
      <text x={`${place(axis, tick)}%`} y="80%">
        {tick}
      </text>
    ))}
  </svg>
);

const Interval: FC<{ axis: Axis; row: Standing; leader: Standing }> = ({ axis, row, leader }) => {
  const ends = ({ low, high, mean }: Standing): [number, number] => [
    place(axis, low ?? mean),
    place(axis, high ?? mean),
  ];
  const [low, high] = ends(row);
  const [bandFrom, bandTo] = ends(leader);
  const label =
    row.high === null
      ? "Too few games for an interval"
      : `95% interval from ${formatScore(row.low)} to ${formatScore(row.high)}`;
  return (
    <svg role="img" aria-label={label}>
      <rect class="band" x={`${bandFrom}%`} width={`${bandTo - bandFrom}%`} height="100%" />
      {axis.ticks.map((tick) => (
        <line class="grid" x1={`${place(axis, tick)}%`} x2={`${place(axis, tick)}%`} y2="100%" />
      ))}
      {row.mean > axis.to ? (
        <text class="beyond" x="100%" y="50%">
          off the scale →
        </text>
      ) : (
        <>
          <line class="interval" x1={`${low}%`} x2={`${high}%`} y1="50%" y2="50%" />
          <circle class="dot" cx={`${place(axis, row.mean)}%`} cy="50%" r="5" />
        </>
      )}
    </svg>
  );
};
