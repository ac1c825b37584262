/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import type { PublicStanding } from "../../../api/leaderboard.ts";
import { formatEstimate } from "../../../game/display/verdict.ts";
import { estimateOf } from "../../../game/ranking/figures.ts";
import { plural } from "../../../game/rules/words.ts";
import { describeDoubt } from "../../../grading/marks.ts";
import { Banner } from "../../parts/banner.tsx";
import { Table } from "../../parts/layout.tsx";
import { playerUrl } from "../../parts/links.ts";
import { contenders, finalOf, playOffOf, startPlayOff } from "../contests.ts";
import { Action, Next, studentsByBot, Who } from "../parts.tsx";
import { downloadReports } from "../reports.ts";
import { type Contest, keep, state } from "../store.ts";
import { Cause } from "./entries.tsx";
import { Marks, marksIn } from "./marks.tsx";

export const ResultStep: FC<{ contest: Contest }> = ({ contest }) => {
  const { event, board } = contest;
  if (event.status !== "closed") return <Next step="final">First, the final</Next>;
  const winner = board.standings.filter(({ rank }) => rank === 1);
  const student =
    winner.length === 1 && winner[0]?.games ? studentsByBot().get(winner[0].player) : undefined;
  const final = finalOf(event.slug);
  return (
    <section>
      <Banner verdict={board.verdict} />
      {student && (
        <p>
          {winner[0]?.player} is the bot of <b>{student.name}</b>.
        </p>
      )}
      <PlayOff contest={contest} />
      {final ? (
        <Action run={() => keep({ slug: final })}>Back to the final, for the marks</Action>
      ) : (
        <Marks contest={contest} />
      )}
      <Standings contest={contest} />
    </section>
  );
};

const PlayOff: FC<{ contest: Contest }> = ({ contest }) => {
  const slug = playOffOf(contest.event.slug);
  const names = contenders(contest);
  if (state.events.some((event) => event.slug === slug)) {
    return <Action run={() => keep({ slug })}>See the play-off, which settles it</Action>;
  }
  if (names.length === 0) return null;
  return (
    <div class="panel">
      <p>More games may settle it, for {names.join(", ")}. A play-off changes no mark.</p>
      <Action kind="primary" run={() => startPlayOff(contest)}>
        Hold a play-off
      </Action>
    </div>
  );
};

const Standings: FC<{ contest: Contest }> = ({ contest }) => {
  const { event, board, entries } = contest;
  const students = studentsByBot();
  const marks = marksIn(contest);
  const hasReport = ({ games }: PublicStanding): boolean => event.playsHandIns && games > 0;
  const hidden = entries.filter((entry) => entry.hidden).map(({ player }) => player);
  const reported = board.standings.filter(hasReport);
  return (
    <>
      <h2>Everyone</h2>
      {hidden.length > 0 && (
        <p class="warning">
          A hidden bot has no place and no mark until it is shown again: {hidden.join(", ")}.
        </p>
      )}
      <p class="buttons">
        <span class="note">A bot's {event.rankBy} is its guesses a game, so lower is better.</span>
        {reported.length > 1 && (
          <Action run={() => downloadReports(contest, reported)}>
            Download {plural(reported.length, "report")}
          </Action>
        )}
      </p>
      <Table
        head={[
          ["Place", "number"],
          "Student",
          "Bot",
          [event.rankBy === "skill" ? "Skill" : "Mean", "number"],
          ...(marks ? [["Mark", "number"] as [string, string]] : []),
          "Details",
        ]}
      >
        {board.standings.map((row) => {
          const { player, rank, games } = row;
          const mark = marks?.get(player);
          const entry = entries.find((each) => each.player === player);
          const absence =
            entry?.lateAt && !entry.handIn ? "Handed in after the deadline." : "Did not play.";
          return (
            <tr>
              <td class="number">{games > 0 ? rank : "–"}</td>
              <Who student={students.get(player)} />
              <td>{player}</td>
              <td class="number">
                {games > 0 ? formatEstimate(estimateOf(row, event.rankBy)) : "–"}
              </td>
              {marks && <td class="number">{mark?.mark ?? "–"}</td>}
              <td>
                {hasReport(row) && (
                  <Action
                    kind="link"
                    label={`Report on ${player}`}
                    run={() => downloadReports(contest, [row])}
                  >
                    Report
                  </Action>
                )}
                {games > 0 && !event.playsHandIns && (
                  <a href={playerUrl(player, board)}>Its games</a>
                )}
                {games < event.games && (
                  <small>{games > 0 ? `Only ${games} of ${event.games} games.` : absence}</small>
                )}
                {mark && <small>{describeDoubt(mark)}</small>}
                <Cause event={event} entry={entry} />
              </td>
            </tr>
          );
        })}
      </Table>
    </>
  );
};
