import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { type Bar, countByBar } from "../../game/display/bars.ts";
import type { Board } from "../../game/ranking/standings.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import type { Database } from "../../server/history/database.ts";
import { listPlayerMatches, type MatchRow } from "../../server/history/matches.ts";
import type { Player } from "../../server/history/players.ts";
import { MATCH_CURSOR, paginate, readCursor } from "../../server/router/cursor.ts";
import { boardName, playerUrl } from "../parts/boards.ts";
import { describeBar, parseBar } from "../parts/histogram.tsx";
import { MatchList, whyUncounted } from "../parts/match-list.tsx";

const MATCHES_PER_PAGE = 25;
/** No index finds a bar's games, so each page looks for them among this many matches. */
const MATCHES_SEARCHED = 200;

/** A page of the player's ended matches: all, or those with games in one bar of a board's histogram. */
export async function renderPlayerGames(
  c: Context,
  db: Database,
  player: Player,
  board: Board | undefined,
): Promise<Child> {
  const before = readCursor(c.req.query("cursor"), MATCH_CURSOR);
  const worstScore = board ? rulesOf(board.variant).worstScore : 0;
  const bar = board && parseBar(c.req.query("guesses"), worstScore);
  const limit = bar ? MATCHES_SEARCHED : MATCHES_PER_PAGE;
  const rows = await listPlayerMatches(db, player.name, { limit: limit + 1, before });
  const { page, next } = paginate(rows, limit, (row) => [row.startedAt, row.id]);
  const shown = bar ? page.filter((match) => isInBar(match, player, board, bar)) : page;

  const unfiltered = board ? playerUrl(player.name, board) : `/players/${player.name}?`;
  const newest = bar ? `${unfiltered}&guesses=${bar}` : unfiltered;
  const none = bar ? "None among these matches." : "None yet.";
  return (
    <section id="games">
      <h2>{bar ? `Games ${describeBar(bar, worstScore)}` : "Finished games"}</h2>
      {bar && (next || before) && (
        <p class="note">Each page searches {limit} matches, newest first.</p>
      )}
      {shown.length > 0 ? <MatchList matches={shown} player={player} bar={bar} /> : <p>{none}</p>}
      <p class="pager">
        {before && <a href={`${newest}#games`}>← Newest</a>}
        {next && (
          <a href={`${newest}&cursor=${next}#games`}>{bar ? "Look further back" : "Older"} →</a>
        )}
        {bar && <a href={`${unfiltered}#games`}>All games</a>}
      </p>
    </section>
  );
}

function isInBar(match: MatchRow, player: Player, board: Board, bar: Bar): boolean {
  const counts = !match.practice && !whyUncounted(match, player);
  const isOnBoard = boardName(match) === boardName(board);
  return counts && isOnBoard && countByBar(match, rulesOf(match.variant).worstScore).has(bar);
}
