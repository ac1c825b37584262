import type { Context } from "hono";
import type { Child, FC } from "hono/jsx";
import { type Database, openDatabase } from "../../history/database.ts";
import { listRecentMatches } from "../../history/matches.ts";
import { sharedSnapshot } from "../../history/snapshots.ts";
import { type Board, readStandings, type Standing } from "../../history/standings.ts";
import type { AppEnv } from "../../http/env.ts";
import { judge, type Verdict } from "../../ranking/verdict.ts";
import { type EventTerms, eventPhase } from "../../rules/events.ts";
import { VARIANTS } from "../../rules/variants.ts";
import { sendHtml, sendPage } from "./layout.tsx";
import { MatchList } from "./match-list.tsx";
import { REFRESH_MS, REFRESH_PARAMETER } from "./refresh-timing.ts";
import { StandingsTable } from "./standings-table.tsx";

const SHOWN_PLAYERS = 100;
const RECENT_MATCHES = 8;
const MARKS: Readonly<Record<Verdict["certainty"], string>> = { real: "✓", close: "≈", early: "…" };

export interface LivePage {
  readonly title: string;
  /** Tells this page's snapshot from every other's. */
  readonly key: string;
  readonly live: () => Promise<Child>;
  readonly around: (live: Child) => Promise<Child> | Child;
}

/** A page whose middle refreshes itself. A visit is always fresh; refreshes share a snapshot. */
export async function sendLivePage(c: Context<AppEnv>, page: LivePage): Promise<Response> {
  if (c.req.query(REFRESH_PARAMETER) !== undefined) {
    const render = async (): Promise<string> => String(await page.live());
    return sendHtml(
      c,
      await sharedSnapshot(openDatabase(c.env.DB), page.key, REFRESH_MS / 2, render),
    );
  }
  const content = await page.around(<div id="live">{await page.live()}</div>);
  return sendPage(c, { title: page.title, script: "refresh" }, content);
}

/** The verdict, the standings and recent games. `extra` goes between the last two. */
export async function renderBoard(
  db: Database,
  board: Board,
  terms: EventTerms | null,
  extra?: (standings: Standing[]) => Child,
): Promise<Child> {
  const [rows, recent] = await Promise.all([
    readStandings(db, board, SHOWN_PLAYERS + 1),
    listRecentMatches(db, board, RECENT_MATCHES),
  ]);
  const standings = rows.slice(0, SHOWN_PLAYERS);
  const verdict = judge(rows, terms && { ...terms, phase: eventPhase(terms, Date.now()) });
  const query = terms ? `event=${terms.slug}` : `variant=${board.variant}`;
  return (
    <>
      {verdict ? <Banner verdict={verdict} /> : <h1>No games yet</h1>}
      {verdict && (
        <>
          <StandingsTable standings={standings} eventGames={terms?.games} />
          <p class="note">
            A dot is a bot's mean score: its guesses a game, with an unsolved game as{" "}
            {VARIANTS[board.variant].worstScore}. The bar is the mean's 95% interval, and the band
            is the leader's.{" "}
            {terms
              ? "An event ranks by the mean, and is provisional until it closes."
              : "The ladder ranks by the bar's right end, so a few lucky games lift nobody."}{" "}
            {rows.length > SHOWN_PLAYERS && `These are the first ${SHOWN_PLAYERS}. `}
            <a href={`/api/v1/leaderboard?${query}&format=csv`}>Download all as CSV</a>
          </p>
        </>
      )}
      {extra?.(standings)}
      {recent.length > 0 && (
        <section>
          <h2>Recent games</h2>
          <MatchList matches={recent} beside="player" />
        </section>
      )}
    </>
  );
}

const Banner: FC<{ verdict: Verdict }> = ({ verdict }) => (
  <div class="verdict">
    <h1>{verdict.headline}</h1>
    <p class={`answer ${verdict.certainty}`}>
      <span aria-hidden="true">{MARKS[verdict.certainty]}</span> {verdict.answer}
    </p>
    <p class="lead">{verdict.reason}</p>
  </div>
);
