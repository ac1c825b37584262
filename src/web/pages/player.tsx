import type { Context } from "hono";
import type { FC } from "hono/jsx";
import { whyProvisional } from "../../display/verdict.ts";
import { openDatabase } from "../../history/database.ts";
import { listPlayerMatches } from "../../history/matches.ts";
import { requirePlayer } from "../../history/players.ts";
import { readRatings, readTotals } from "../../history/standings.ts";
import { MATCH_CURSOR, paginate, readCursor } from "../../http/cursor.ts";
import type { AppEnv } from "../../http/env.ts";
import type { Rating } from "../../ranking/standings.ts";
import { addHistograms } from "../../ranking/tally.ts";
import { VARIANTS } from "../../rules/variants.ts";
import { formatScore, withCommas } from "../../rules/words.ts";
import { boardUrl, formatDuration } from "../parts/format.ts";
import { HistogramTable } from "../parts/histogram.tsx";
import { sendPage, Table, Tabs, Time } from "../parts/layout.tsx";
import { MatchList } from "../parts/match-list.tsx";

const MATCHES_PER_PAGE = 25;

export async function playerPage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const { name, createdAt, restartedAt } = await requirePlayer(db, c.req.param("name") ?? "");
  const before = readCursor(c.req.query("cursor"), MATCH_CURSOR);
  const [scores, rows] = await Promise.all([
    readRatings(db, name),
    listPlayerMatches(db, name, { limit: MATCHES_PER_PAGE + 1, before }),
  ]);
  const { page, next } = paginate(rows, MATCHES_PER_PAGE, (row) => [row.startedAt, row.id]);
  const played = scores.filter(({ games }) => games > 0);
  const charted =
    played.find((score) => boardName(score) === c.req.query("chart")) ??
    played.toSorted((a, b) => b.games - a.games)[0];
  const rivals = charted
    ? (await readTotals(db, charted)).filter(({ player }) => player !== name)
    : [];
  const field = {
    games: rivals.reduce((sum, rival) => sum + rival.games, 0),
    histogram: addHistograms(rivals.map((rival) => rival.histogram)),
  };

  return sendPage(
    c,
    { title: name },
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
      {scores.length > 0 ? <Totals scores={scores} /> : <p>No ranked games yet.</p>}
      {charted && (
        <section>
          <h2>Guesses a game</h2>
          <Tabs
            label="Chart"
            tabs={played.map((score) => ({
              href: `?chart=${encodeURIComponent(boardName(score))}`,
              text: boardName(score),
              current: score === charted,
            }))}
          />
          <HistogramTable
            series={[
              { ...charted, label: name },
              { ...field, label: "Everyone else" },
            ]}
            worstScore={VARIANTS[charted.variant].worstScore}
          />
        </section>
      )}
      <section id="games">
        <h2>Finished games</h2>
        {page.length > 0 ? <MatchList matches={page} beside="board" /> : <p>None yet.</p>}
        <p class="pager">
          {before && <a href={`/players/${name}#games`}>← Newest</a>}
          {next && <a href={`?cursor=${next}#games`}>Older →</a>}
        </p>
      </section>
    </>,
  );
}

const Totals: FC<{ scores: Rating[] }> = ({ scores }) => (
  <Table
    head={[
      "Standings",
      ["Mean", "number"],
      ["95% interval", "number"],
      ["Games", "number"],
      ["Won", "number wide"],
      ["Time", "number wide"],
    ]}
  >
    {scores.map((score) => (
      <tr>
        <th scope="row">
          <a href={boardUrl(score)}>{boardName(score)}</a>
          {score.provisional && (
            <small>Provisional: {score.event ? "not closed yet" : whyProvisional(score)}</small>
          )}
        </th>
        <td class="number mean">{formatScore(score.mean)}</td>
        <td class="number">
          {score.high === null ? "–" : `${formatScore(score.low)} to ${formatScore(score.high)}`}
        </td>
        <td class="number">{withCommas(score.games)}</td>
        <td class="number wide">{withCommas(score.wins)}</td>
        <td class="number wide">{formatDuration(score.meanMs)}</td>
      </tr>
    ))}
  </Table>
);

function boardName({ variant, event }: Rating): string {
  return event ? `event: ${event}` : variant;
}
