import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { formatLuck } from "../../../game/display/turn-costs.ts";
import { readId } from "../../../game/rules/identifiers.ts";
import { Refusal } from "../../../game/rules/refusal.ts";
import { rulesOf } from "../../../game/rules/variants.ts";
import { formatScore } from "../../../game/rules/words.ts";
import { LUCK_UNITS } from "../../../game/skill/luck.ts";
import { type Database, openDatabase } from "../../../server/history/database.ts";
import { listGames } from "../../../server/history/match-games.ts";
import { findGame, findPublicMatch, type MatchRow } from "../../../server/history/matches.ts";
import { unpackMoves } from "../../../server/history/moves.ts";
import type { AppEnv } from "../../../server/router/env.ts";
import { formatDuration } from "../../parts/format.ts";
import { parseBar } from "../../parts/histogram.tsx";
import { Replay, ReplayLegend } from "../../parts/replay.tsx";
import { readEvents } from "../frame.tsx";
import { describeGame } from "./game-table.tsx";
import { GAMES_PER_PAGE, listUrl, matchPage, parseGameNumber, replayUrl } from "./match.tsx";
import { MatchFacts, topicsOf } from "./match-facts.tsx";

export async function gamePage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const match = await findPublicMatch(db, readId(c.req.param("id") ?? "") ?? "");
  // The same words for a live ID as for an unknown one, so the page cannot be used to find live IDs.
  if (!match) {
    throw new Refusal(
      "unknown_game",
      "no finished game has this ID; a game gets its page when it ends, and an ID is 8 letters and digits",
    );
  }
  if (match.size > 1 && c.req.param("number") === undefined) return matchPage(c, db, match);

  const number = parseGameNumber(c.req.param("number") ?? "1", match);
  const [game, pager, known] = await Promise.all([
    findGame(db, match.id, number),
    match.size > 1 && renderPager(c, db, match, number),
    readEvents(c),
  ]);
  if (!game) throw new Refusal("not_found", `${match.id} was voided, and this game was not kept`);
  const [variant, moves] = [rulesOf(match.variant), unpackMoves(game.moves)];
  const luck = moves.length > 0 && game.luck !== null ? game.luck / LUCK_UNITS : null;
  // A practice game with no luck had its secret chosen, or may have had.
  const hasLuck = game.luck !== null || !match.practice;
  const title = match.size > 1 ? `Game ${number} of match ${match.id}` : `Game ${match.id}`;
  return c.render(
    <>
      <h1>{title}</h1>
      <MatchFacts
        match={match}
        figures={{
          Result: describeGame(game),
          Luck: luck !== null && formatLuck(luck),
          "Skill in this game": luck !== null && formatScore((game.score ?? 0) + luck),
          Took: formatDuration(game.elapsedMs),
        }}
      />
      <Replay
        variant={variant}
        moves={moves}
        secret={game.secret}
        hasLuck={hasLuck}
        beside={(turn) => (
          <span class="when">{formatDuration(moves[turn - 1]?.elapsedMs ?? null)}</span>
        )}
      />
      {pager}
      <ReplayLegend variant={variant} hasLuck={hasLuck} />
    </>,
    { title, topics: topicsOf(match), notices: { known } },
  );
}

/** Steps through the match's games, or through those of the bar that led here. */
async function renderPager(
  c: Context,
  db: Database,
  match: MatchRow,
  number: number,
): Promise<Child> {
  const bar = parseBar(c.req.query("guesses"), rulesOf(match.variant).worstScore);
  const numbers = bar
    ? (await listGames(db, match, { from: 1, bar, limit: match.size })).map((game) => game.number)
    : Array.from({ length: match.size }, (_, index) => index + 1);
  const earlier = numbers.filter((other) => other < number);
  const [previous, next] = [earlier.at(-1), numbers.find((other) => other > number)];
  const from = numbers[earlier.length - (earlier.length % GAMES_PER_PAGE)] ?? 1;
  return (
    <p class="pager">
      {previous && <a href={replayUrl(match, previous, bar)}>← Previous game</a>}
      <a href={`/games/${match.id}${listUrl(from, bar)}#game-${number}`}>Back to the match</a>
      {next && <a href={replayUrl(match, next, bar)}>Next game →</a>}
    </p>
  );
}
