import type { FC } from "hono/jsx";
import type { VoidedMatch } from "../../../api/events.ts";
import { finishedGames, type Standing } from "../../../game/ranking/standings.ts";
import type { EventTerms } from "../../../game/rules/events.ts";
import { plural, withCommas } from "../../../game/rules/words.ts";
import { Banner } from "../banner.tsx";
import { axisFor, type ChartRow, ChartTable } from "../chart.tsx";
import { describeClock, Progress } from "./event-parts.tsx";
import { describeOrder, explainOrder } from "./legend.tsx";
import { describeStakes, takesEntriesNow } from "./notices.tsx";
import { bandOf, figureOf, type Scene } from "./scene.ts";

const ROWS_IN_ONE_COLUMN = 12;
const MOST_ROWS = 40;
const VOIDS_SHOWN = 2;
/** A name longer than each of these is set a step smaller, and none is cut. */
const NAME_LENGTHS = [20, 26, 34];
const LONG_HEADLINE = 60;

/** A whole event on one screen, to be read from the back of a room. */
export const Projector: FC<{ scene: Scene; origin: string }> = ({ scene, origin }) => {
  const { event, voided } = scene.view;
  if (!event) return null;
  const rows = scene.rows.slice(0, MOST_ROWS).map((row) => chartRow(scene, event, row));
  const half = Math.ceil(rows.length / 2);
  const columns =
    rows.length > ROWS_IN_ONE_COLUMN ? [rows.slice(0, half), rows.slice(half)] : [rows];
  const finished = scene.rows.reduce((sum, row) => sum + finishedGames(row), 0);
  const unshown = scene.rows.length - rows.length;
  const address = new URL(origin).host + (event.playsHandIns ? "/code" : `/events/${event.slug}`);
  return (
    <>
      <div class={scene.verdict.headline.length > LONG_HEADLINE ? "marquee wordy" : "marquee"}>
        <Banner verdict={scene.verdict} />
        <p class="clock">
          {describeClock(event, scene.now)}
          <small>
            <a href={`/events/${event.slug}`}>{event.slug}</a>
            {`: ${withCommas(finished)} of ${plural(event.games * scene.rows.length, "game")} finished`}
          </small>
        </p>
      </div>
      <div class={rows.length % 2 ? "columns uneven" : "columns"}>
        {columns.map((column) => (
          <ChartTable
            headings={["Bot", describeOrder(scene)]}
            columns={[`Of ${withCommas(event.games)}`]}
            rows={column}
            band={bandOf(scene)}
            axis={axisFor(rows)}
          />
        ))}
      </div>
      {voided.length > 0 && <Voids matches={voided} />}
      {(scene.stage === "upcoming" || takesEntriesNow(event, scene.now)) && (
        <p class="aside">
          <b>{`Enter at ${address}`}</b> · {describeStakes(event, scene.now)}
        </p>
      )}
      <p class="note">
        {unshown > 0 && <b>{`${plural(unshown, "more entrant")} on the event's page. `}</b>}
        {explainOrder(scene)} Bars are 95% intervals.
      </p>
    </>
  );
};

function chartRow(scene: Scene, event: EventTerms, row: Standing): ChartRow {
  const { player, cutOff } = row;
  const figure = figureOf(scene, row);
  const steps = NAME_LENGTHS.filter((length) => player.length > length).length;
  return {
    key: player,
    rank: scene.hasPlaces ? row.rank : null,
    label: (
      <span class="entrant">
        <span class={`name smaller-${steps}`}>{player}</span>
        {figure?.provisional && <small>too few games</small>}
        {!figure && row.live > 0 && <small>playing</small>}
        {row.tooLucky && <span class="tag warning">too lucky</span>}
        {cutOff && cutOff.games > 0 ? <span class="tag">{`${cutOff.games} cut off`}</span> : null}
      </span>
    ),
    figure,
    cells: [<Progress row={row} entry={event.games} />],
    isFeatured: scene.featured.includes(player),
  };
}

/** Apart from the rows, because a void is no mark against its bot. */
const Voids: FC<{ matches: readonly VoidedMatch[] }> = ({ matches }) => {
  const byReason = new Map<string, VoidedMatch[]>();
  for (const match of matches.toReversed()) {
    byReason.set(match.reason, [...(byReason.get(match.reason) ?? []), match]);
  }
  const more = byReason.size - VOIDS_SHOWN;
  return (
    <div class="voids">
      {[...byReason].slice(0, VOIDS_SHOWN).map(([reason, voided], index) => {
        const games = plural(
          voided.reduce((sum, { games }) => sum + games, 0),
          "game",
        );
        const players = [...new Set(voided.map(({ player }) => player))];
        const whose = players.length > 3 ? plural(players.length, "bot") : players.join(", ");
        return (
          <p class="aside">
            <b>{`${games} voided and given back to ${whose}:`}</b> {reason}
            {index === VOIDS_SHOWN - 1 && more > 0 && ` · ${more} more on the event's page`}
          </p>
        );
      })}
    </div>
  );
};
