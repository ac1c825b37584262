import type { Context } from "hono";
import type { FC } from "hono/jsx";
import { openDatabase } from "../../history/database.ts";
import {
  findGame,
  findPublicMatch,
  type GameSummary,
  listGames,
  type MatchRow,
} from "../../history/matches.ts";
import type { AppEnv } from "../../http/env.ts";
import { meanOf } from "../../ranking/tally.ts";
import { readId } from "../../rules/identifiers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { VARIANTS } from "../../rules/variants.ts";
import { formatScore, plural, withCommas } from "../../rules/words.ts";
import { boardUrl, formatDuration } from "../parts/format.ts";
import { HistogramTable } from "../parts/histogram.tsx";
import { Facts, PlayerLink, sendPage, Table, Time } from "../parts/layout.tsx";
import { describeBoard } from "../parts/match-list.tsx";
import { Replay } from "../parts/replay.tsx";

const GAMES_PER_PAGE = 50;

export async function gamePage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const match = await findPublicMatch(db, readId(c.req.param("id") ?? "") ?? "");
  if (!match) throw noSuchGame();

  const number = c.req.param("number");
  if (match.size > 1 && number === undefined) {
    const from = readNumber(c.req.query("from") ?? "1");
    const games = await listGames(db, match.id, from, GAMES_PER_PAGE);
    return sendPage(c, { title: `Match ${match.id}` }, <Match match={match} games={games} />);
  }

  const game = await findGame(db, match.id, readNumber(number ?? "1"));
  if (!game) throw noSuchGame();
  const title = match.size > 1 ? `Game ${game.number} of match ${match.id}` : `Game ${match.id}`;
  return sendPage(
    c,
    { title, script: "replay" },
    <>
      <h1>{title}</h1>
      <Summary match={match} result={describeGame(game)} ms={game.elapsedMs} />
      <Replay variant={VARIANTS[match.variant]} game={game} />
      {match.size > 1 && (
        <p class="pager">
          {game.number > 1 && <a href={`/games/${match.id}/${game.number - 1}`}>← Previous game</a>}
          <a href={`/games/${match.id}`}>The whole match</a>
          {game.number < match.size && (
            <a href={`/games/${match.id}/${game.number + 1}`}>Next game →</a>
          )}
        </p>
      )}
    </>,
  );
}

// The same words for a live ID as for an unknown one, so the page cannot be used to find live IDs.
function noSuchGame(): Refusal {
  return new Refusal(
    "unknown_game",
    "no finished game has this ID; a game gets its page when it ends, and an ID is 8 letters and digits",
  );
}

function readNumber(text: string): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  throw noSuchGame();
}

function describeGame({ status, guessCount }: GameSummary): string {
  return `${status} ${status === "won" ? "in" : "after"} ${plural(guessCount, "guess", "guesses")}`;
}

const Summary: FC<{ match: MatchRow; result: string; ms: number | null }> = ({
  match,
  result,
  ms,
}) => (
  <>
    <Facts
      facts={{
        Bot: <PlayerLink name={match.player} />,
        Result: result,
        "Played in": <a href={boardUrl(match)}>{describeBoard(match)}</a>,
        Started: <Time iso={match.startedAt} />,
        Took: formatDuration(ms),
      }}
    />
    {match.voidedAt && (
      <p class="free-text">
        <span class="tag">voided</span> {match.voidReason}
      </p>
    )}
  </>
);

const Match: FC<{ match: MatchRow; games: GameSummary[] }> = ({ match, games }) => {
  const { mean, margin } = meanOf(match);
  const spread = margin === null ? "" : ` ± ${formatScore(margin)}`;
  const average = match.games > 0 ? `, mean ${formatScore(mean)}${spread}` : "";
  const [first, last] = [games[0]?.number ?? 1, games.at(-1)?.number ?? match.size];
  return (
    <>
      <h1>Match {match.id}</h1>
      <Summary
        match={match}
        result={`won ${withCommas(match.wins)} of ${withCommas(match.size)}${average}`}
        ms={Date.parse(match.endedAt ?? "") - Date.parse(match.startedAt)}
      />
      {match.games > 0 && (
        <HistogramTable
          series={[{ ...match, label: "Share of games" }]}
          worstScore={VARIANTS[match.variant].worstScore}
        />
      )}
      <section id="games">
        <h2>Games</h2>
        <Table head={["Replay", "Secret", "Result", ["Score", "number"]]}>
          {games.map((game) => (
            <tr>
              <td>
                <a href={`/games/${match.id}/${game.number}`}>Game {game.number}</a>
              </td>
              <td class="id">{game.secret}</td>
              <td>{describeGame(game)}</td>
              <td class="number">{game.score}</td>
            </tr>
          ))}
        </Table>
        <p class="pager">
          {first > 1 && (
            <a href={`?from=${Math.max(1, first - GAMES_PER_PAGE)}#games`}>← Earlier</a>
          )}
          {last < match.size && <a href={`?from=${last + 1}#games`}>Later →</a>}
        </p>
      </section>
    </>
  );
};
