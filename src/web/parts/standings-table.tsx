import type { FC } from "hono/jsx";
import { formatPercent } from "../../game/display/percent.ts";
import { TOO_LUCKY_WARNING, whyProvisional } from "../../game/display/verdict.ts";
import { estimateOf } from "../../game/ranking/figures.ts";
import type { Standing } from "../../game/ranking/standings.ts";
import { formOf } from "../../game/ranking/verdict.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { capitalize, formatScore, plural, withCommas } from "../../game/rules/words.ts";
import { Progress } from "./event-parts.tsx";
import { formatDuration } from "./format.ts";
import { PlayerLink } from "./layout.tsx";
import { AxisLabels, chartOf, Figure, figureOf, Plot } from "./plot.tsx";
import { type Scene, showsForm } from "./scene.ts";

export const StandingsTable: FC<{ scene: Scene; rows: readonly Standing[] }> = ({
  scene,
  rows,
}) => {
  const chart = chartOf(scene, rows);
  const beside = secondFigure(scene);
  const { event } = scene.view;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col" class="number rank">
            #
          </th>
          <th scope="col">Bot</th>
          <th scope="col" class="number figure">
            {showsForm(scene) ? "Form" : capitalize(scene.rankBy)}
          </th>
          <th scope="col" class="plot">
            ← fewer guesses is better
            <AxisLabels axis={chart.axis} />
          </th>
          <th scope="col" class="number beside">
            {beside.heading}
          </th>
          {["Games", "Won", "Time"].map((heading) => (
            <th scope="col" class="number wide">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player}>
            <td class="number rank">{row.rank}</td>
            <th scope="row">
              <PlayerLink name={row.player} board={row} />
              {row.tooLucky && <small class="warning">{capitalize(TOO_LUCKY_WARNING)}</small>}
              <Caveat scene={scene} row={row} />
            </th>
            <td class="number figure">
              <Figure figure={figureOf(scene, row)} />
            </td>
            <td class="plot">
              <Plot chart={chart} figure={figureOf(scene, row)} />
            </td>
            <td class="number beside">{formatScore(beside.of(row))}</td>
            <td class="number wide">
              {event && showsForm(scene) ? (
                <Progress row={row} entry={event.games} />
              ) : (
                withCommas(row.games)
              )}
            </td>
            <td class="number wide">{row.games ? formatPercent(row.wins / row.games) : "–"}</td>
            <td class="number wide">{formatDuration(row.meanMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};

/** Beside a form stands the figure that ranks, and beside either measure stands the other. */
function secondFigure(scene: Scene): { heading: string; of: (row: Standing) => number } {
  if (showsForm(scene)) {
    return { heading: "Whole entry", of: (row) => estimateOf(row, scene.rankBy).value };
  }
  const other = scene.rankBy === "skill" ? "mean" : "skill";
  return { heading: capitalize(other), of: (row) => row[other] };
}

const Caveat: FC<{ scene: Scene; row: Standing }> = ({ scene, row }) => {
  const { event } = scene.view;
  if (!event && row.provisional) return <small>Provisional: {whyProvisional(row)}</small>;
  if (!event || row.games === event.games) {
    return <small class="narrow">{plural(row.games, "game")}</small>;
  }
  const missing = event.games - row.games;
  if (scene.stage === "final") {
    const form = formatScore(formOf(row, scene.rankBy).value);
    return (
      <small>
        {row.games > 0 && `Scored ${form} over ${plural(row.games, "game")}. `}
        {plural(missing, "unplayed game counts", "unplayed games count")} as{" "}
        {rulesOf(event.variant).worstScore}
      </small>
    );
  }
  const inPlay = row.started - row.games;
  return (
    <small>
      {plural(missing, "game")} to go{inPlay > 0 && `, ${withCommas(inPlay)} in play`}
    </small>
  );
};
