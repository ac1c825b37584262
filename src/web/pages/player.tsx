import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { addTallies } from "../../game/ranking/tally.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { type Database, openDatabase } from "../../server/history/database.ts";
import { listWorstGames } from "../../server/history/highlights.ts";
import { requirePlayer } from "../../server/history/players.ts";
import {
  type ResolvedBoard,
  readRankedBoard,
  readRatings,
} from "../../server/history/standings.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { BoardRating } from "../parts/board-rating.tsx";
import { boardName, playerUrl } from "../parts/boards.ts";
import { WorstGames } from "../parts/game-table.tsx";
import { HistogramTable } from "../parts/histogram.tsx";
import { Tabs, Time } from "../parts/layout.tsx";
import { renderPlayerGames } from "./player-games.tsx";

export async function playerPage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const player = await requirePlayer(db, c.req.param("name") ?? "");
  const { name, createdAt, restartedAt } = player;
  const boards = await readRatings(db, name);
  const chosen =
    boards.find((board) => boardName(board) === c.req.query("chart")) ??
    boards.toSorted((a, b) => b.games - a.games)[0];
  const [results, games] = await Promise.all([
    chosen && renderResults(db, chosen, name),
    renderPlayerGames(c, db, player, chosen),
  ]);

  return c.render(
    <>
      <h1 class="name">{name}</h1>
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
      {results ?? <p>No ranked games yet.</p>}
      {games}
    </>,
    { title: name },
  );
}

async function renderResults(db: Database, board: ResolvedBoard, name: string): Promise<Child> {
  const [{ standings, terms }, worst] = await Promise.all([
    readRankedBoard(db, board, board.terms?.rankBy ?? "skill"),
    listWorstGames(db, board, name),
  ]);
  const own = standings.find(({ player }) => player === name);
  if (!own) return undefined;
  const rivals = standings.filter((standing) => standing !== own);
  return (
    <>
      <BoardRating own={own} rivals={rivals} terms={terms} />
      <WorstGames
        games={worst}
        link={({ matchId, number }) => ({
          text: `${matchId}, game ${number}`,
          href: `/games/${matchId}/${number}`,
        })}
      />
      {own.games > 0 && (
        <section>
          <h2>Guesses a game</h2>
          <HistogramTable
            series={[
              {
                ...own,
                label: name,
                linkTo: (bar) => `${playerUrl(name, board)}&guesses=${bar}#games`,
              },
              { ...addTallies(rivals), label: "Everyone else" },
            ]}
            worstScore={rulesOf(board.variant).worstScore}
          />
        </section>
      )}
    </>
  );
}
