import type { FC } from "hono/jsx";
import { describeTurnCosts } from "../../game/display/turn-costs.ts";
import { formatEstimate } from "../../game/display/verdict.ts";
import { estimateOf } from "../../game/ranking/figures.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { formatScore, withCommas } from "../../game/rules/words.ts";
import { notesOn, type Placed, type Terms } from "../../grading/results.ts";
import type { Review } from "../../grading/review.ts";
import type { Scored } from "../../grading/scoring.ts";
import { HistogramTable } from "../parts/histogram.tsx";
import { Facts } from "../parts/layout.tsx";
import { Failures, FirstContradiction, WorstGames } from "./games.tsx";
import { AboutSkill, describeBest, renderPage } from "./page.tsx";

/** One entry's report. It is for its author, so it names no other entry and links to none. */
export function reportPage(entry: Placed, terms: Terms, ranked: number): string {
  const { name, rank, review, inPlayOff, learned, evidence } = entry;
  const { variant } = terms;
  const notes = notesOn(entry);
  return renderPage(
    `Report on ${name}`,
    <>
      <p class="note">
        Mastermind report, {variant.name}: a guess is {variant.form}
      </p>
      <h1>{name}</h1>
      {notes.length > 0 && <p class="lead">{notes.join(" ")}</p>}
      {evidence && (
        <>
          <h2>What happened</h2>
          <pre>{evidence}</pre>
        </>
      )}
      {review && (
        <>
          <Facts
            facts={{
              ...(rank && { Rank: `${rank} of ${ranked}` }),
              Skill: skillOf(review),
              Mean: formatScore(review.mean),
              Won: wonOf(review),
              ...(inPlayOff && { "Play-off": `${skillOf(inPlayOff)}, won ${wonOf(inPlayOff)}` }),
            }}
          />
          {review.exact ? (
            <AboutExactScore variant={variant} review={review} />
          ) : (
            <AboutSkill variant={variant} />
          )}
          <HistogramTable
            series={[{ ...review, label: "Share of games" }]}
            worstScore={variant.worstScore}
          />
          <FirstContradiction variant={variant} review={review} />
          <Failures review={review} replay={entry.replay} />
          <h2>Costliest turns</h2>
          <p>{describeTurnCosts(review.turnCosts)}</p>
          <WorstGames variant={variant} games={review.worst} />
        </>
      )}
      {learned && (
        <>
          <h2>How it was run</h2>
          <p>
            As {entry.language}, with {terms.timeoutSeconds} s for each guess.
          </p>
          <pre>{learned.join("\n")}</pre>
        </>
      )}
      {entry.hash && (
        <p class="note">
          SHA-256 of its source: <code>{entry.hash}</code>
        </p>
      )}
    </>,
  );
}

const AboutExactScore: FC<{ variant: Variant; review: Review }> = ({ variant, review }) => (
  <p>
    It always answers one history alike, so it was scored on every secret, and luck has no part. It
    scores {withCommas(review.scoreSum)} in all over the {withCommas(review.games)} secrets, where a
    game scores its guesses, or {variant.worstScore} if it is not won.{" "}
    {review.overBest !== undefined &&
      `That is ${review.overBest.toFixed(3)} a game from the best possible, ${describeBest(variant)}.`}
  </p>
);

function skillOf(scored: Scored): string {
  return formatEstimate(estimateOf(scored, "skill"));
}

function wonOf({ wins, games }: Scored): string {
  return `${withCommas(wins)} of ${withCommas(games)}`;
}
