import type { FC } from "hono/jsx";
import type { Standing } from "../../game/ranking/standings.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { capitalize, plural, withCommas } from "../../game/rules/words.ts";
import { Banner } from "./banner.tsx";
import { describeClock, Progress } from "./event-parts.tsx";
import { AxisLabels, type Chart, chartOf, Figure, figureOf, Plot } from "./plot.tsx";
import { type Scene, showsForm } from "./scene.ts";

const ROWS_IN_ONE_COLUMN = 12;
const MOST_ROWS = 40;

type Props = { scene: Scene; event: EventTerms };

/** A whole event on one screen, to be read from the back of a room. */
export const Projector: FC<Props> = ({ scene, event }) => {
  const rows = scene.standings.slice(0, MOST_ROWS);
  const chart = chartOf(scene, rows);
  const half = Math.ceil(rows.length / 2);
  const columns =
    rows.length > ROWS_IN_ONE_COLUMN ? [rows.slice(0, half), rows.slice(half)] : [rows];
  const finished = scene.standings.reduce((sum, { games }) => sum + games, 0);
  const allGames = event.games * scene.standings.length;
  const unshown = scene.standings.length - rows.length;
  return (
    <>
      <div class="marquee">
        <Banner verdict={scene.verdict} />
        <p class="clock">
          {describeClock(scene, event)}
          <small>
            <a href={`/events/${event.slug}`}>{event.slug}</a>
            {`: ${withCommas(finished)} of ${plural(allGames, "game")}`}
          </small>
        </p>
      </div>
      <div class={rows.length % 2 ? "columns uneven" : "columns"}>
        {columns.map((column) => (
          <Column scene={scene} event={event} chart={chart} rows={column} />
        ))}
      </div>
      <p class="note">
        {unshown > 0 && <b>{`${plural(unshown, "more entrant")} on the event's page. `}</b>}
        {showsForm(scene) && `Form is ${scene.rankBy} over the games finished so far. `}
        {`Places count an unfinished game as ${rulesOf(event.variant).worstScore}. Bars are 95% intervals.`}
      </p>
    </>
  );
};

function isFeatured({ featured }: Scene, row: Standing): boolean {
  return featured.some(({ player }) => player === row.player);
}

const Column: FC<Props & { chart: Chart; rows: readonly Standing[] }> = (props) => {
  const { scene, event, chart, rows } = props;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" class="number rank">
            #
          </th>
          <th scope="col">Bot</th>
          <th scope="col" class="figure">
            {showsForm(scene) ? "Form" : capitalize(scene.rankBy)}
          </th>
          <th scope="col" class="plot" aria-label="Interval">
            <AxisLabels axis={chart.axis} />
          </th>
          <th scope="col">{`Games of ${withCommas(event.games)}`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={isFeatured(scene, row) ? "featured" : undefined}>
            <td class="number rank">{row.rank}</td>
            <th scope="row">
              <span class="entrant">
                <span title={row.player}>{row.player}</span>
                {scene.view.voided.some(({ player }) => player === row.player) && (
                  <span class="tag">void</span>
                )}
                {row.tooLucky && <span class="tag warning">too lucky</span>}
              </span>
            </th>
            <td class="figure">
              <Figure figure={figureOf(scene, row)} />
            </td>
            <td class="plot">
              <Plot chart={chart} figure={figureOf(scene, row)} />
            </td>
            <td>
              <Progress row={row} entry={event.games} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};
