import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { countByBar } from "../../../game/display/bars.ts";
import { rulesOf } from "../../../game/rules/variants.ts";
import { plural } from "../../../game/rules/words.ts";
import type { Database } from "../../../server/history/database.ts";
import { listPlayerMatches, type MatchRow } from "../../../server/history/matches.ts";
import type { Player } from "../../../server/history/players.ts";
import type { ResolvedBoard } from "../../../server/history/standings.ts";
import { MATCH_CURSOR, paginate, readCursor } from "../../../server/router/cursor.ts";
import { describeBar, parseBar } from "../../parts/histogram.tsx";
import { boardName, playerUrl } from "../../parts/links.ts";
import { MatchTable } from "../../parts/match-table.tsx";
import { describeBoard } from "../games/match-facts.tsx";

const MATCHES_PER_PAGE = 25;
/** No index finds a board's matches, or a bar's, so each page looks for them among this many. */
const MATCHES_SEARCHED = 200;

/** A page of the player's ended matches: those on the board or in one bar of its histogram, or all. */
export async function renderPlayerGames(
  c: Context,
  db: Database,
  player: Player,
  chosen: ResolvedBoard | undefined,
): Promise<Child> {
  const board = c.req.query("games") === "all" ? undefined : chosen;
  const worstScore = board ? rulesOf(board.variant).worstScore : 0;
  const bar = board && parseBar(c.req.query("guesses"), worstScore);
  const isWanted = (match: MatchRow): boolean => {
    if (!board) return true;
    if (match.practice || boardName(match) !== boardName(board)) return false;
    return !bar || (!whyUncounted(match, player) && countByBar(match, worstScore).has(bar));
  };
  const cursor = readCursor(c.req.query("cursor"), MATCH_CURSOR);
  const before = cursor ?? (board?.terms ? ([board.terms.closesAt, "~"] as const) : undefined);
  const search = async (limit: number) => {
    const rows = await listPlayerMatches(db, player.name, { limit: limit + 1, before });
    const since = rows.filter(({ startedAt }) => startedAt >= (board?.terms?.opensAt ?? ""));
    const lastShown = since.filter(isWanted)[MATCHES_PER_PAGE - 1];
    const searched = lastShown ? Math.min(limit, since.indexOf(lastShown) + 1) : limit;
    const { page, next } = paginate(since, searched, (row) => [row.startedAt, row.id]);
    return { shown: page.filter(isWanted), next };
  };
  const first = await search(MATCHES_PER_PAGE);
  const isShort = (found: typeof first): boolean =>
    !!found.next && found.shown.length < MATCHES_PER_PAGE;
  const { shown, next } = isShort(first) ? await search(MATCHES_SEARCHED) : first;

  const rows = shown.map((match) => {
    const inBar = bar && match.size > 1 && countByBar(match, worstScore).get(bar);
    const result = `${inBar} of its ${plural(match.games, "game")}`;
    const part = inBar ? { query: `?guesses=${bar}#games`, result } : undefined;
    return { match, label: describeBoard(match), part, whyUncounted: whyUncounted(match, player) };
  });
  const own = chosen ? playerUrl(player.name, chosen) : `/players/${player.name}?`;
  const newest = own + (bar ? `&guesses=${bar}` : board ? "" : "&games=all");
  const where = board ? (board.event ? `in ${board.event}` : `on the ${board.variant} ladder`) : "";
  return (
    <section id="games">
      <h2>{`${bar ? `Games ${describeBar(bar, worstScore)}` : "Finished games"} ${where}`}</h2>
      {shown.length > 0 && <MatchTable heading="Played in" rows={rows} />}
      {shown.length === 0 && <p>{next ? `None among ${MATCHES_SEARCHED} matches.` : "None."}</p>}
      <p class="pager">
        {cursor && <a href={`${newest}#games`}>← Newest</a>}
        {next && (
          <a href={`${newest}&cursor=${next}#games`}>
            {isShort({ shown, next }) ? "Look further back" : "Older"} →
          </a>
        )}
        {chosen && newest !== own && <a href={`${own}#games`}>Games of {boardName(chosen)}</a>}
        {board && <a href={`${own}&games=all#games`}>All games, with practice</a>}
      </p>
    </section>
  );
}

/** Why a match is in no standings, unless that is only because it was practice. */
function whyUncounted(match: MatchRow, { season }: Player): string | undefined {
  if (match.voidedAt) return "voided";
  if (match.practice || match.event) return undefined;
  if (match.season !== season) return "started before a restart";
  return match.games === 0 ? "no guess was made" : undefined;
}
