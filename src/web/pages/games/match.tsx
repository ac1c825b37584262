import type { Context } from "hono";
import type { FC } from "hono/jsx";
import { MOST_SAMPLED, spreadOver } from "../../../game/analysis/sample.ts";
import type { Bar } from "../../../game/display/bars.ts";
import { formatEstimate } from "../../../game/display/verdict.ts";
import { estimateOf, figuresOf } from "../../../game/ranking/figures.ts";
import { Refusal } from "../../../game/rules/refusal.ts";
import { rulesOf } from "../../../game/rules/variants.ts";
import { plural, withCommas } from "../../../game/rules/words.ts";
import type { Database } from "../../../server/history/database.ts";
import {
  listGames,
  listWorstOfMatch,
  readPlayedGames,
} from "../../../server/history/match-games.ts";
import type { GameSummary, MatchRow } from "../../../server/history/matches.ts";
import type { AppEnv } from "../../../server/router/env.ts";
import { formatDuration } from "../../parts/format.ts";
import { describeBar, HistogramTable, parseBar } from "../../parts/histogram.tsx";
import { SkillNote } from "../../parts/layout.tsx";
import { readEvents } from "../frame.tsx";
import { GameTable, WorstGames } from "./game-table.tsx";
import { MatchFacts, topicsOf } from "./match-facts.tsx";

export const GAMES_PER_PAGE = 50;
const WORST_SHOWN = 5;

export async function matchPage(
  c: Context<AppEnv>,
  db: Database,
  match: MatchRow,
): Promise<Response> {
  const { name: variant, worstScore } = rulesOf(match.variant);
  const from = parseGameNumber(c.req.query("from") || "1", match);
  const bar = parseBar(c.req.query("guesses"), worstScore);
  const numbers = spreadOver(match.size, MOST_SAMPLED).map((index) => index + 1);
  const [worst, games, played, known] = await Promise.all([
    listWorstOfMatch(db, match, WORST_SHOWN),
    listGames(db, match, { from, bar, limit: GAMES_PER_PAGE + 1 }),
    readPlayedGames(db, match.id, numbers),
    readEvents(c),
  ]);
  const unplayed = match.size - match.games;
  const sample = played.filter(({ guesses }) => unplayed === 0 || guesses.length > 0);
  const figures = match.games > 0 && figuresOf(match);
  // Chosen secrets have no luck to take out, so their skill would only repeat the mean.
  const lucky = worst.some(({ luck }) => luck !== null) && figures;
  return c.render(
    <>
      <h1>Match {match.id}</h1>
      <MatchFacts
        match={match}
        figures={{
          Result: figures && `won ${withCommas(match.wins)} of ${withCommas(match.games)}`,
          "Skill in this match": lucky && formatEstimate(estimateOf(lucky, "skill")),
          Mean: figures && formatEstimate(estimateOf(figures, "mean")),
          Took: formatDuration(Date.parse(match.endedAt ?? "") - Date.parse(match.startedAt)),
        }}
      />
      {unplayed > 0 && (
        <p>{`The figures leave out ${plural(unplayed, "game")} in which no guess was made.`}</p>
      )}
      {lucky && <SkillNote tooLucky={lucky.tooLucky} />}
      <WorstGames
        games={worst}
        link={({ number }) => ({ text: `Game ${number}`, href: replayUrl(match, number) })}
      />
      {figures && (
        <section>
          <h2>Where it loses guesses</h2>
          <p role="status" data-sample={JSON.stringify({ variant, sample, count: match.games })}>
            This is worked out in your browser, and needs JavaScript.
          </p>
          <h2>Guesses a game</h2>
          <HistogramTable
            series={[
              { ...match, label: "Share of games", linkTo: (bar) => `?guesses=${bar}#games` },
            ]}
            worstScore={worstScore}
          />
        </section>
      )}
      <Games match={match} games={games} from={from} bar={bar} />
    </>,
    { title: `Match ${match.id}`, topics: topicsOf(match), notices: { known } },
  );
}

/** `games` has one more than a page if there is a next one. */
const Games: FC<{ match: MatchRow; games: GameSummary[]; from: number; bar?: Bar }> = (props) => {
  const { match, games, from, bar } = props;
  const next = games[GAMES_PER_PAGE];
  // A bar's games are scattered, so where the page before this one began is not known.
  const earlier = bar ? 1 : Math.max(1, from - GAMES_PER_PAGE);
  return (
    <section id="games">
      <h2>Games {bar && describeBar(bar, rulesOf(match.variant).worstScore)}</h2>
      <GameTable
        games={games.slice(0, GAMES_PER_PAGE)}
        skipsUnplayed={match.games < match.size}
        link={({ number }) => ({
          text: `Game ${number}`,
          href: replayUrl(match, number, bar),
          id: `game-${number}`,
        })}
      />
      <p class="pager">
        {from > 1 && (
          <a href={`${listUrl(earlier, bar)}#games`}>← {earlier === 1 ? "First" : "Earlier"}</a>
        )}
        {next && <a href={`${listUrl(next.number, bar)}#games`}>Later →</a>}
        {bar && <a href={`/games/${match.id}#games`}>All games</a>}
      </p>
    </section>
  );
};

export function listUrl(from: number, bar?: Bar): string {
  return `?from=${from}${bar ? `&guesses=${bar}` : ""}`;
}

export function replayUrl({ id }: MatchRow, number: number, bar?: Bar): string {
  return `/games/${id}/${number}${bar ? `?guesses=${bar}` : ""}`;
}

export function parseGameNumber(text: string, { id, size }: MatchRow): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= 1 && number <= size) return number;
  throw new Refusal(
    "not_found",
    `${id} has no such game; it has ${plural(size, "game")}, numbered from 1`,
  );
}
