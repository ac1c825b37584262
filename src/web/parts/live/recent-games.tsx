import type { FC } from "hono/jsx";
import type { EndedMatch } from "../../../api/watch/view.ts";
import { formatScore, plural, withCommas } from "../../../game/rules/words.ts";
import { PlayerLink, Table, Time } from "../layout.tsx";

export const RecentGames: FC<{ matches: readonly EndedMatch[] }> = ({ matches }) => (
  <section>
    <h2>Recent games</h2>
    <Table head={["Replay", "Bot", "Result", ["Ended", "wide"]]}>
      {matches.map((match) => (
        <tr key={match.id}>
          <td>
            <a class="id" href={`/games/${match.id}`}>
              {match.id}
            </a>
          </td>
          <td>
            <PlayerLink name={match.player} />
          </td>
          <td>
            {describeResult(match)}
            {match.voidedAt && <span class="tag">voided</span>}
          </td>
          <td class="wide">{match.endedAt && <Time iso={match.endedAt} />}</td>
        </tr>
      ))}
    </Table>
  </section>
);

export function describeResult(match: EndedMatch): string {
  const { size, games, wins, scoreSum, status, turnMs } = match;
  if (size > 1) {
    if (games === 0) return "no guess was made";
    const result = `won ${withCommas(wins)} of ${plural(games, "game")}, mean ${formatScore(scoreSum / games)}`;
    return status === "expired" ? `${result}, cut off` : result;
  }
  if (wins > 0) return `won in ${plural(turnMs.length, "guess", "guesses")}`;
  return { finished: "not solved", expired: "cut off", resigned: "gave up", live: "" }[status];
}
