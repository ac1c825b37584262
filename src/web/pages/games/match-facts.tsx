import type { Child, FC } from "hono/jsx";
import { TOPICS } from "../../../api/watch/messages.ts";
import type { MatchRow } from "../../../server/history/matches.ts";
import { Facts, PlayerLink, Time } from "../../parts/layout.tsx";
import { boardUrl } from "../../parts/links.ts";

/** Who played a match and where, around the `figures` of the match or of one of its games. */
export const MatchFacts: FC<{ match: MatchRow; figures: Record<string, Child> }> = ({
  match,
  figures,
}) => (
  <div data-fetched="">
    <Facts
      facts={{
        Bot: <PlayerLink name={match.player} board={match} />,
        ...figures,
        "Played in": <a href={boardUrl(match)}>{describeBoard(match)}</a>,
        Started: <Time iso={match.startedAt} />,
        "SHA-256 of the hand-in that played": match.sha256 && <code>{match.sha256}</code>,
      }}
    />
    {match.voidedAt && (
      <p class="free-text">
        <span class="tag">voided</span> {match.voidReason}
      </p>
    )}
  </div>
);

export function describeBoard({ variant, event, practice }: MatchRow): string {
  return event ? `event ${event}` : `${variant} ${practice ? "practice" : "ladder"}`;
}

/** A void's reason can name any player. */
export function topicsOf({ player, voidedAt }: MatchRow): string[] {
  return [TOPICS.player(player), ...(voidedAt ? [TOPICS.players] : [])];
}
