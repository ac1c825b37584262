import type { FC } from "hono/jsx";
import { whyProvisional } from "../../game/display/verdict.ts";
import { figuresOf } from "../../game/ranking/figures.ts";
import type { Rating, Standing } from "../../game/ranking/standings.ts";
import { addTallies } from "../../game/ranking/tally.ts";
import type { RankedBoard } from "../../game/ranking/verdict.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { formatScore, plural, withCommas } from "../../game/rules/words.ts";
import { boardUrl, formatDuration } from "./format.ts";
import { Facts } from "./layout.tsx";
import { SkillNote, skillFacts } from "./match-facts.tsx";

/** How a player stands on one board, beside everyone else on it. */
export const BoardRating: FC<{
  own: Standing;
  rivals: Standing[];
  terms: RankedBoard["terms"];
}> = ({ own, rivals, terms: { rankBy, event } }) => {
  const field = addTallies(rivals);
  return (
    <>
      <Facts
        facts={{
          [`Rank by ${rankBy}`]: (
            <a href={boardUrl(own)}>
              {withCommas(own.rank)} of {withCommas(rivals.length + 1)}
            </a>
          ),
          ...skillFacts(own),
          ...(field.games > 0 && {
            [`Everyone else's ${rankBy}`]: formatScore(figuresOf(field)[rankBy]),
          }),
          Won: `${withCommas(own.wins)} of ${withCommas(own.games)}`,
          "Time a game": formatDuration(own.meanMs),
        }}
      />
      {own.provisional && <p>Provisional: {event ? "not closed yet" : whyProvisional(own)}.</p>}
      {event && own.games < event.games && <Missing own={own} entry={event.games} />}
      <SkillNote figures={own} />
    </>
  );
};

const Missing: FC<{ own: Rating; entry: number }> = ({ own, entry }) => {
  const form = own.games > 0 && skillFacts(figuresOf(own));
  return (
    <p>
      These figures cover the whole entry of {plural(entry, "game")}, with the{" "}
      {withCommas(entry - own.games)} missing at the worst score, {rulesOf(own.variant).worstScore}.{" "}
      {form &&
        `Over the ${withCommas(own.games)} played, its skill is ${form.Skill} and its mean ${form.Mean}.`}
    </p>
  );
};
