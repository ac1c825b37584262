import type { FC } from "hono/jsx";
import { TOPICS } from "../../../api/watch/messages.ts";
import { formatPercent } from "../../../game/display/percent.ts";
import { TOO_LUCKY_WARNING, whyProvisional } from "../../../game/display/verdict.ts";
import { finishedGames, type Standing } from "../../../game/ranking/standings.ts";
import { formOf } from "../../../game/ranking/verdict.ts";
import type { Measure } from "../../../game/rules/measures.ts";
import { rulesOf } from "../../../game/rules/variants.ts";
import { capitalize, formatScore, plural, withCommas } from "../../../game/rules/words.ts";
import { Banner } from "../banner.tsx";
import { type ChartRow, ChartTable } from "../chart.tsx";
import { formatDuration } from "../format.ts";
import { PlayerLink } from "../layout.tsx";
import { MatchTable } from "../match-table.tsx";
import { EventFacts, Progress, VoidedList } from "./event-parts.tsx";
import { describeOrder, Legend } from "./legend.tsx";
import { bandOf, figureOf, type Scene } from "./scene.ts";

const ROWS_A_PAGE = 100;

export interface StandingsOptions {
  /** The query of the page's address. */
  readonly query: string;
  readonly rankBy: Measure | undefined;
}

type Props = StandingsOptions & { scene: Scene };

export const Standings: FC<Props> = (props) => {
  const { scene } = props;
  const { event, recent, voided } = scene.view;
  return (
    <>
      <Banner verdict={scene.verdict} />
      {event && <EventFacts scene={scene} event={event} />}
      {scene.rows.length > 0 && <PageOfRows {...props} />}
      {voided.length > 0 && <VoidedList matches={voided} />}
      {recent.length > 0 && (
        <section>
          <h2>Recent games</h2>
          <MatchTable
            heading="Bot"
            rows={recent.map((match) => ({ match, label: <PlayerLink name={match.player} /> }))}
          />
        </section>
      )}
    </>
  );
};

const PageOfRows: FC<Props> = ({ scene, query }) => {
  const count = scene.rows.length;
  const asked = Number.parseInt(new URLSearchParams(query).get("from") ?? "", 10);
  const from = asked >= 1 && asked <= count ? asked : 1;
  const to = Math.min(count, from + ROWS_A_PAGE - 1);
  const linkTo = (name: string, value: string | number): string => {
    const options = new URLSearchParams(query);
    options.delete("from");
    options.set(name, String(value));
    return `?${options}`;
  };
  const other = scene.rankBy === "skill" ? "mean" : "skill";
  const csv = `/api/v1/leaderboard?${TOPICS.board(scene.view.board)}&rankBy=${scene.rankBy}&format=csv`;
  return (
    <>
      <ChartTable
        headings={["Bot", describeOrder(scene)]}
        columns={[capitalize(other), "Games", "Won", "Time"]}
        rows={scene.rows.slice(from - 1, to).map((row) => chartRow(scene, row, other))}
        band={bandOf(scene)}
      />
      <p class="pager note">
        {count > ROWS_A_PAGE && (
          <span>{`These are ${withCommas(from)} to ${withCommas(to)} of ${withCommas(count)} bots.`}</span>
        )}
        {from > 1 && <a href={linkTo("from", Math.max(1, from - ROWS_A_PAGE))}>Higher</a>}
        {to < count && <a href={linkTo("from", to + 1)}>Lower</a>}
        {scene.stage === "ladder" && <a href={linkTo("rankBy", other)}>{`Order by ${other}`}</a>}
        <a href={csv}>Download all as CSV</a>
      </p>
      <Legend scene={scene} />
    </>
  );
};

function chartRow(scene: Scene, row: Standing, other: Measure): ChartRow {
  const { event } = scene.view;
  return {
    key: row.player,
    rank: scene.hasPlaces ? row.rank : null,
    label: (
      <>
        <PlayerLink name={row.player} board={row} />
        {row.tooLucky && <small class="warning">{capitalize(TOO_LUCKY_WARNING)}</small>}
        <Caveat scene={scene} row={row} />
      </>
    ),
    figure: figureOf(scene, row),
    cells: [
      formatScore(figureOf(scene, row, other)?.value ?? null),
      event ? <Progress row={row} entry={event.games} /> : withCommas(row.games),
      row.games ? formatPercent(row.wins / row.games) : "–",
      formatDuration(row.meanMs),
    ],
  };
}

const Caveat: FC<{ scene: Scene; row: Standing }> = ({ scene, row }) => {
  const { event } = scene.view;
  const finished = finishedGames(row);
  if (!event && row.provisional) return <small>Provisional: {whyProvisional(row)}</small>;
  if (!event || row.exact || finished === event.games || scene.stage === "upcoming") {
    return <small class="narrow">{plural(finished, "game")}</small>;
  }
  const [cutOff, unplayed, inPlay] = [
    row.games - finished,
    event.games - row.games,
    row.started - row.games,
  ];
  const isFinal = scene.stage === "final";
  const missing = [
    cutOff > 0 && `${plural(cutOff, "game")} cut off`,
    unplayed > 0 && `${plural(unplayed, "game")} ${isFinal ? "unplayed" : "to go"}`,
    inPlay > 0 && `${withCommas(inPlay)} in play`,
  ];
  const form = `${capitalize(scene.rankBy)} ${formatScore(formOf(row, scene.rankBy).value)}`;
  return (
    <small>
      {isFinal && finished > 0 && `${form} over the ${withCommas(finished)} that it finished. `}
      {missing.filter(Boolean).join(", ")}
      {isFinal && `, at ${rulesOf(event.variant).worstScore} each`}
    </small>
  );
};
