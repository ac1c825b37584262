import type { FC } from "hono/jsx";
import { type Bar, countByBar } from "../../game/display/bars.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import type { MatchRow } from "../../server/history/matches.ts";
import type { Player } from "../../server/history/players.ts";
import { Table, Time } from "./layout.tsx";
import { describeResult } from "./recent-games.tsx";

/** A player's ended matches. With a `bar`, each leads to its games in that bar. */
export const MatchList: FC<{ matches: MatchRow[]; player: Player; bar: Bar | undefined }> = ({
  matches,
  player,
  bar,
}) => (
  <Table head={["Replay", "Played in", "Result", ["Ended", "wide"]]}>
    {matches.map((match) => {
      const inBar =
        bar && match.size > 1 && countByBar(match, rulesOf(match.variant).worstScore).get(bar);
      const why = whyUncounted(match, player);
      return (
        <tr>
          <td>
            <a class="id" href={`/games/${match.id}${inBar ? `?guesses=${bar}#games` : ""}`}>
              {match.id}
            </a>
          </td>
          <td>{describeBoard(match)}</td>
          <td>
            {inBar ? `${inBar} of its ${plural(match.size, "game")}` : describeResult(match)}
            {why && <small>Does not count: {why}</small>}
          </td>
          <td class="wide">{match.endedAt && <Time iso={match.endedAt} />}</td>
        </tr>
      );
    })}
  </Table>
);

export function describeBoard({ variant, event, practice }: MatchRow): string {
  return event ? `event ${event}` : `${variant} ${practice ? "practice" : "ladder"}`;
}

/** Why a match is in no standings, unless that is only because it was practice. */
export function whyUncounted(match: MatchRow, { season }: Player): string | undefined {
  if (match.voidedAt) return "voided";
  if (match.practice || match.event) return undefined;
  if (match.season !== season) return "started before a restart";
  return match.games === 0 ? "no guess was made" : undefined;
}
