import type { Child, FC } from "hono/jsx";
import { formatEstimate, TOO_LUCKY_WARNING } from "../../game/display/verdict.ts";
import { estimateOf, type Figures } from "../../game/ranking/figures.ts";
import type { MatchRow } from "../../server/history/matches.ts";
import { playerUrl } from "./boards.ts";
import { boardUrl } from "./format.ts";
import { Facts, Time } from "./layout.tsx";
import { describeBoard } from "./match-list.tsx";

/** Who played a match and where, around the `figures` of the match or of one of its games. */
export const MatchFacts: FC<{ match: MatchRow; figures: Record<string, Child> }> = ({
  match,
  figures,
}) => (
  <>
    <Facts
      facts={{
        Bot: (
          <a class="name" href={playerUrl(match.player, match)}>
            {match.player}
          </a>
        ),
        ...figures,
        "Played in": <a href={boardUrl(match)}>{describeBoard(match)}</a>,
        Started: <Time iso={match.startedAt} />,
      }}
    />
    {match.voidedAt && (
      <p class="free-text">
        <span class="tag">voided</span> {match.voidReason}
      </p>
    )}
  </>
);

export function skillFacts(figures: Figures): { Skill: string; Mean: string } {
  return {
    Skill: formatEstimate(estimateOf(figures, "skill")),
    Mean: formatEstimate(estimateOf(figures, "mean")),
  };
}

export const SkillNote: FC<{ figures: Figures }> = ({ figures }) => (
  <>
    {figures.tooLucky && <p class="warning">Too lucky to trust: it had {TOO_LUCKY_WARNING}.</p>}
    <p class="note">
      Skill is the mean number of guesses with the luck taken out. Lower is better, and ± gives the
      95% interval.
    </p>
  </>
);
