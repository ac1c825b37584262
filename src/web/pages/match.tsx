import type { Context } from "hono";
import type { FC } from "hono/jsx";
import { MOST_SAMPLED, spreadOver } from "../../game/analysis/sample.ts";
import { figuresOf } from "../../game/ranking/figures.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { withCommas } from "../../game/rules/words.ts";
import type { Database } from "../../server/history/database.ts";
import { listGames, listWorstOfMatch, readPlayedGames } from "../../server/history/lessons.ts";
import type { GameSummary, MatchRow } from "../../server/history/matches.ts";
import { formatDuration } from "../parts/format.ts";
import { GameTable, WorstGames } from "../parts/game-table.tsx";
import { describeBar, HistogramTable } from "../parts/histogram.tsx";
import { MatchFacts, SkillNote, skillFacts } from "../parts/match-facts.tsx";
import { GAMES_PER_PAGE, type Place, placeQuery, readPlace } from "../parts/place.ts";

const WORST_SHOWN = 5;

export async function matchPage(c: Context, db: Database, match: MatchRow): Promise<Response> {
  const { name: variant, worstScore } = rulesOf(match.variant);
  const place = readPlace(c, match, 1);
  const numbers = spreadOver(match.size, MOST_SAMPLED).map((index) => index + 1);
  const [worst, games, sample] = await Promise.all([
    listWorstOfMatch(db, match, WORST_SHOWN),
    listGames(db, match, { ...place, limit: GAMES_PER_PAGE + 1 }),
    readPlayedGames(db, match.id, numbers),
  ]);
  const figures = match.games > 0 ? figuresOf(match) : undefined;
  // Chosen secrets have no luck to take out, so their skill would only repeat the mean.
  const hasLuck = worst.some(({ luck }) => luck !== null);
  const { Skill, Mean } = figures ? skillFacts(figures) : {};
  return c.render(
    <>
      <h1>Match {match.id}</h1>
      <MatchFacts
        match={match}
        figures={{
          Result: `won ${withCommas(match.wins)} of ${withCommas(match.size)}`,
          ...(hasLuck && { Skill }),
          ...(Mean && { Mean }),
          Took: formatDuration(Date.parse(match.endedAt ?? "") - Date.parse(match.startedAt)),
        }}
      />
      {figures && hasLuck && <SkillNote figures={figures} />}
      <WorstGames
        games={worst}
        link={({ number }) => ({ text: `Game ${number}`, href: `/games/${match.id}/${number}` })}
      />
      <section>
        <h2>Where it loses guesses</h2>
        <p role="status" data-sample={JSON.stringify({ variant, sample, count: match.size })}>
          This is worked out in your browser, and needs JavaScript.
        </p>
      </section>
      {figures && (
        <section>
          <h2>Guesses a game</h2>
          <HistogramTable
            series={[
              { ...match, label: "Share of games", linkTo: (bar) => `?guesses=${bar}#games` },
            ]}
            worstScore={worstScore}
          />
        </section>
      )}
      <Games match={match} games={games} place={place} />
    </>,
    { title: `Match ${match.id}`, script: "replay" },
  );
}

/** `games` has one more than a page if there is a next one. */
const Games: FC<{ match: MatchRow; games: GameSummary[]; place: Place }> = ({
  match,
  games,
  place,
}) => {
  const { from, bar } = place;
  const next = games[GAMES_PER_PAGE];
  // A bar's games are scattered, so where the page before this one began is not known.
  const earlier = bar === undefined ? Math.max(1, from - GAMES_PER_PAGE) : 1;
  return (
    <section id="games">
      <h2>Games {bar !== undefined && describeBar(bar, rulesOf(match.variant).worstScore)}</h2>
      <GameTable
        games={games.slice(0, GAMES_PER_PAGE)}
        link={({ number }) => ({
          text: `Game ${number}`,
          href: `/games/${match.id}/${number}${bar === undefined ? "" : placeQuery(place)}`,
          id: `game-${number}`,
        })}
      />
      <p class="pager">
        {from > 1 && (
          <a href={`${placeQuery({ bar, from: earlier })}#games`}>
            ← {earlier === 1 ? "First" : "Earlier"}
          </a>
        )}
        {next && <a href={`${placeQuery({ bar, from: next.number })}#games`}>Later →</a>}
        {bar !== undefined && <a href={`/games/${match.id}#games`}>All games</a>}
      </p>
    </section>
  );
};
