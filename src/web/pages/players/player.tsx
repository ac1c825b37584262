import type { Context } from "hono";
import { TOPICS } from "../../../api/watch/messages.ts";
import type { BoardView } from "../../../api/watch/view.ts";
import { type Database, openDatabase } from "../../../server/history/database.ts";
import { listWorstGames } from "../../../server/history/highlights.ts";
import { requirePlayer } from "../../../server/history/players.ts";
import { type ResolvedBoard, readRatings, readTotals } from "../../../server/history/standings.ts";
import type { AppEnv } from "../../../server/router/env.ts";
import { Tabs, Time } from "../../parts/layout.tsx";
import { boardName, playerUrl } from "../../parts/links.ts";
import { ConnectionLine, LiveRegion } from "../../parts/live/live-part.tsx";
import { readEvents } from "../frame.tsx";
import { WorstGames } from "../games/game-table.tsx";
import { renderPlayerGames } from "./player-games.tsx";

export async function playerPage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const player = await requirePlayer(db, c.req.param("name") ?? "");
  const { name, createdAt, restartedAt } = player;
  const boards = await readRatings(db, name);
  const chosen =
    boards.find((board) => boardName(board) === c.req.query("chart")) ??
    boards.toSorted((a, b) => b.games - a.games)[0];
  const [view, worst, games, events] = await Promise.all([
    chosen && readStandings(db, chosen),
    chosen ? listWorstGames(db, chosen, name) : [],
    renderPlayerGames(c, db, player, chosen),
    readEvents(c),
  ]);
  const known = { ...events, view };
  const topics = [
    TOPICS.player(name),
    TOPICS.results(name),
    ...(chosen ? [TOPICS.board(chosen)] : []),
  ];

  return c.render(
    <>
      <h1 class="name">{name}</h1>
      <div data-fetched="">
        <p class="note">
          First seen <Time iso={createdAt} />.{" "}
          {restartedAt && (
            <>
              Restarted on the ladder <Time iso={restartedAt} />.
            </>
          )}
        </p>
        <Tabs
          label="Standings"
          tabs={boards.map((board) => ({
            href: playerUrl(name, board),
            text: boardName(board),
            current: board === chosen,
          }))}
        />
      </div>
      <ConnectionLine known={known} />
      {chosen ? (
        <LiveRegion showing={{ part: "rating", player: name }} known={known} />
      ) : (
        <p>No ranked games yet.</p>
      )}
      <div data-fetched="">
        <WorstGames
          games={worst}
          link={({ matchId, number }) => ({
            text: `${matchId}, game ${number}`,
            href: `/games/${matchId}/${number}`,
          })}
        />
        {games}
      </div>
    </>,
    { title: name, topics, notices: { known } },
  );
}

/** Without the board's lists of matches, which this page does not show. */
async function readStandings(db: Database, resolved: ResolvedBoard): Promise<BoardView> {
  const { variant, event, terms } = resolved;
  const view = {
    readAt: Date.now(),
    board: { variant, event },
    event: terms,
    recent: [],
    voided: [],
  };
  return { ...view, totals: await readTotals(db, view.board) };
}
