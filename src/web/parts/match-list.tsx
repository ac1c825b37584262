import type { FC } from "hono/jsx";
import type { MatchRow } from "../../history/matches.ts";
import { PlayerLink, Table, Time } from "./layout.tsx";
import { describeResult } from "./recent-games.tsx";

/** Ended matches, each beside its player or, on a player's own page, beside its board. */
export const MatchList: FC<{ matches: MatchRow[]; beside: "player" | "board" }> = ({
  matches,
  beside,
}) => (
  <Table head={["Replay", beside === "player" ? "Bot" : "Played in", "Result", ["Ended", "wide"]]}>
    {matches.map((match) => (
      <tr>
        <td>
          <a class="id" href={`/games/${match.id}`}>
            {match.id}
          </a>
        </td>
        <td>{beside === "player" ? <PlayerLink name={match.player} /> : describeBoard(match)}</td>
        <td>
          {describeResult(match)}
          {match.voidedAt && <span class="tag">voided</span>}
        </td>
        <td class="wide">{match.endedAt && <Time iso={match.endedAt} />}</td>
      </tr>
    ))}
  </Table>
);

export function describeBoard({ variant, event, practice }: MatchRow): string {
  return event ? `event ${event}` : `${variant} ${practice ? "practice" : "ladder"}`;
}
