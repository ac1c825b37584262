// The part of a page that changes. The server renders it once, and the browser again at each change.
import type { FC } from "hono/jsx";
import { TOPICS } from "../../api/watch/messages.ts";
import type { Measure } from "../../game/rules/measures.ts";
import { withCommas } from "../../game/rules/words.ts";
import { Banner } from "./banner.tsx";
import { EventFacts, VoidedList } from "./event-parts.tsx";
import { HowToEnterEvent } from "./how-to-enter.tsx";
import { Legend } from "./legend.tsx";
import { Projector } from "./projector.tsx";
import { RecentGames } from "./recent-games.tsx";
import type { Scene } from "./scene.ts";
import { StandingsTable } from "./standings-table.tsx";

export const ROWS_A_PAGE = 100;

/** What a page's address asked for. The server passes it on to the page's script. */
export interface Showing {
  readonly url: string;
  readonly rankBy: Measure;
  /** The first row to show, counted from 1. */
  readonly from: number;
  readonly isProjector: boolean;
}

type Props = { scene: Scene; showing: Showing };

export const LiveBoard: FC<Props> = ({ scene, showing }) => {
  const { event, recent, voided } = scene.view;
  if (event && showing.isProjector) return <Projector scene={scene} event={event} />;
  const takesGames = scene.stage === "upcoming" || scene.stage === "open";
  return (
    <>
      <Banner verdict={scene.verdict} />
      {event && <EventFacts scene={scene} event={event} />}
      {scene.standings.length > 0 && <Standings scene={scene} showing={showing} />}
      {voided.length > 0 && <VoidedList matches={voided} />}
      {recent.length > 0 && <RecentGames matches={recent} />}
      {event && takesGames && (
        <HowToEnterEvent origin={new URL(showing.url).origin} event={event} />
      )}
    </>
  );
};

const Standings: FC<Props> = ({ scene, showing }) => {
  const count = scene.standings.length;
  const from = showing.from <= count ? showing.from : 1;
  const rows = scene.standings.slice(from - 1, from - 1 + ROWS_A_PAGE);
  const to = from + rows.length - 1;
  const linkTo = (name: string, value: string | number): string => {
    const query = new URL(showing.url).searchParams;
    query.delete("from");
    query.set(name, String(value));
    return `?${query}`;
  };
  const other = scene.rankBy === "skill" ? "mean" : "skill";
  const csv = `/api/v1/leaderboard?${TOPICS.board(scene.view.board)}&rankBy=${scene.rankBy}&format=csv`;
  return (
    <>
      <StandingsTable scene={scene} rows={rows} />
      <p class="pager note">
        {rows.length < count && (
          <span>{`These are ${withCommas(from)} to ${withCommas(to)} of ${withCommas(count)} bots.`}</span>
        )}
        {from > 1 && <a href={linkTo("from", Math.max(1, from - ROWS_A_PAGE))}>Higher places</a>}
        {to < count && <a href={linkTo("from", to + 1)}>Lower places</a>}
        {scene.stage === "ladder" && <a href={linkTo("rankBy", other)}>{`Order by ${other}`}</a>}
        <a href={csv}>Download all as CSV</a>
      </p>
      <Legend scene={scene} />
    </>
  );
};
