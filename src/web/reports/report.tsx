import { describeTurnCosts } from "../../game/display/turn-costs.ts";
import { formatEstimate } from "../../game/display/verdict.ts";
import { estimateOf } from "../../game/ranking/figures.ts";
import { formatScore, withCommas } from "../../game/rules/words.ts";
import { notesOn, type Placed, type Results } from "../../grading/results.ts";
import type { Scored } from "../../grading/scoring.ts";
import { HistogramTable } from "../parts/histogram.tsx";
import { Facts } from "../parts/layout.tsx";
import { Failures, FirstContradiction, WorstGames } from "./games.tsx";
import { AboutSkill, renderPage } from "./page.tsx";

/** One entry's report. It is for its author, so it names no other entry and links to none. */
export function reportPage(entry: Placed, { terms, firstRound }: Results): string {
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
              ...(rank && { Rank: `${rank} of ${firstRound.standings.length}` }),
              Skill: skillOf(review),
              Mean: formatScore(review.mean),
              Won: wonOf(review),
              ...(inPlayOff && { "Play-off": `${skillOf(inPlayOff)}, won ${wonOf(inPlayOff)}` }),
            }}
          />
          <AboutSkill variant={variant} />
          <HistogramTable
            series={[{ ...review, label: "Share of games" }]}
            worstScore={variant.worstScore}
          />
          <FirstContradiction variant={variant} review={review} />
          <Failures failures={review.failures} replay={entry.replay} />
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

function skillOf(scored: Scored): string {
  return formatEstimate(estimateOf(scored, "skill"));
}

function wonOf({ wins, games }: Scored): string {
  return `${withCommas(wins)} of ${withCommas(games)}`;
}
