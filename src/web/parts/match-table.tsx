import type { Child, FC } from "hono/jsx";
import type { EndedMatch } from "../../api/watch/view.ts";
import { formatScore, plural, withCommas } from "../../game/rules/words.ts";
import { Table, Time } from "./layout.tsx";

interface Row {
  readonly match: EndedMatch;
  /** Under the table's `heading`. */
  readonly label: Child;
  /** Added to the match's link, and said in place of its result. */
  readonly part?: { readonly query: string; readonly result: string };
  readonly whyUncounted?: string;
}

export const MatchTable: FC<{ heading: string; rows: readonly Row[] }> = ({ heading, rows }) => (
  <Table head={["Replay", heading, "Result", ["Ended", "wide"]]}>
    {rows.map(({ match, label, part, whyUncounted = match.voidedAt && "voided" }) => (
      <tr key={match.id}>
        <td>
          <a class="id" href={`/games/${match.id}${part?.query ?? ""}`}>
            {match.id}
          </a>
        </td>
        <td>{label}</td>
        <td>
          {part?.result ?? describeResult(match)}
          {whyUncounted && <small>Does not count: {whyUncounted}</small>}
        </td>
        <td class="wide">{match.endedAt && <Time iso={match.endedAt} />}</td>
      </tr>
    ))}
  </Table>
);

function describeResult(match: EndedMatch): string {
  const { size, games, wins, scoreSum, status, turnMs } = match;
  if (size > 1) {
    if (games === 0) return "no guess was made";
    const result = `won ${withCommas(wins)} of ${plural(games, "game")}, mean ${formatScore(scoreSum / games)}`;
    return status === "expired" ? `${result}, cut off` : result;
  }
  if (wins > 0) return `won in ${plural(turnMs.length, "guess", "guesses")}`;
  return { finished: "not solved", expired: "cut off", resigned: "gave up", live: "" }[status];
}
