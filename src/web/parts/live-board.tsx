import type { Context } from "hono";
import type { Child, FC } from "hono/jsx";
import type { VerdictText } from "../../contract/leaderboard.ts";
import { describeVerdict } from "../../display/verdict.ts";
import type { Database } from "../../history/database.ts";
import { listRecentMatches } from "../../history/highlights.ts";
import { readRankedBoard } from "../../history/standings.ts";
import type { AppEnv } from "../../http/env.ts";
import type { Board, Standing } from "../../ranking/standings.ts";
import type { EventTerms } from "../../rules/events.ts";
import { VARIANTS } from "../../rules/variants.ts";
import { sendHtml, sendPage } from "./layout.tsx";
import { MatchList } from "./match-list.tsx";
import { REFRESH_PARAMETER } from "./refresh-timing.ts";
import { StandingsTable } from "./standings-table.tsx";

const SHOWN_PLAYERS = 100;
const RECENT_MATCHES = 8;
const MARKS: Readonly<Record<VerdictText["certainty"], string>> = {
  real: "✓",
  close: "≈",
  early: "…",
};

export interface LivePage {
  readonly title: string;
  readonly live: () => Promise<Child>;
  readonly around: (live: Child) => Promise<Child> | Child;
}

/** A page whose middle refreshes itself. */
export async function sendLivePage(c: Context<AppEnv>, page: LivePage): Promise<Response> {
  if (c.req.query(REFRESH_PARAMETER) !== undefined) {
    return sendHtml(c, String(await page.live()));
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
  const [ranked, recent] = await Promise.all([
    readRankedBoard(db, { ...board, terms }),
    listRecentMatches(db, board, RECENT_MATCHES),
  ]);
  const rows = ranked.standings;
  const standings = rows.slice(0, SHOWN_PLAYERS);
  const verdict = describeVerdict(ranked);
  const query = terms ? `event=${terms.slug}` : `variant=${board.variant}`;
  return (
    <>
      <Banner verdict={verdict} />
      {rows.some(({ games }) => games > 0) && (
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

const Banner: FC<{ verdict: VerdictText }> = ({ verdict }) => (
  <div class="verdict">
    <h1>{verdict.headline}</h1>
    <p class={`answer ${verdict.certainty}`}>
      <span aria-hidden="true">{MARKS[verdict.certainty]}</span> {verdict.answer}
    </p>
    <p class="lead">{verdict.reason}</p>
  </div>
);
