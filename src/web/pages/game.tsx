import type { Context } from "hono";
import type { FC } from "hono/jsx";
import { formatLuck } from "../../game/display/turn-costs.ts";
import { readId } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { formatScore } from "../../game/rules/words.ts";
import { LUCK_UNITS } from "../../game/skill/luck.ts";
import { openDatabase } from "../../server/history/database.ts";
import {
  findGame,
  findPublicMatch,
  type GameRow,
  type MatchRow,
} from "../../server/history/matches.ts";
import { unpackMoves } from "../../server/history/moves.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { formatDuration } from "../parts/format.ts";
import { describeGame } from "../parts/game-table.tsx";
import { MatchFacts } from "../parts/match-facts.tsx";
import { type Place, parseGameNumber, placeQuery, readPlace } from "../parts/place.ts";
import { Replay, ReplayLegend } from "../parts/replay.tsx";
import { matchPage } from "./match.tsx";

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
  const number = c.req.param("number");
  if (match.size > 1 && number === undefined) return matchPage(c, db, match);

  const game = await findGame(db, match.id, parseGameNumber(number ?? "1", match));
  if (!game) throw new Refusal("not_found", `${match.id} was voided, and this game was not kept`);
  const moves = unpackMoves(game.moves);
  const title = match.size > 1 ? `Game ${game.number} of match ${match.id}` : `Game ${match.id}`;
  return c.render(
    <>
      <h1>{title}</h1>
      <MatchFacts
        match={match}
        figures={{
          Result: describeGame(game),
          ...luckFacts(game),
          Took: formatDuration(game.elapsedMs),
        }}
      />
      <Replay
        variant={rulesOf(match.variant)}
        moves={moves}
        secret={game.secret}
        // A practice game with no luck had its secret chosen, or may have had.
        hasLuck={game.luck !== null || !match.practice}
        beside={(turn) => (
          <span class="when">{formatDuration(moves[turn - 1]?.elapsedMs ?? null)}</span>
        )}
      />
      <ReplayLegend
        variant={rulesOf(match.variant)}
        hasLuck={game.luck !== null || !match.practice}
      />
      {match.size > 1 && (
        <Pager match={match} number={game.number} place={readPlace(c, match, game.number)} />
      )}
    </>,
    { title, script: "replay" },
  );
}

function luckFacts({ score, luck }: GameRow): Record<string, string> {
  if (score === null || luck === null) return {};
  return {
    Luck: formatLuck(luck / LUCK_UNITS),
    "Skill score": formatScore(score + luck / LUCK_UNITS),
  };
}

const Pager: FC<{ match: MatchRow; number: number; place: Place }> = ({ match, number, place }) => (
  <p class="pager">
    {number > 1 && <a href={`/games/${match.id}/${number - 1}`}>← Previous game</a>}
    <a href={`/games/${match.id}${placeQuery(place)}#game-${number}`}>Back to the match</a>
    {number < match.size && <a href={`/games/${match.id}/${number + 1}`}>Next game →</a>}
  </p>
);
