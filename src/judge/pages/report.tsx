/** @jsxImportSource hono/jsx */

import type { FC } from "hono/jsx";
import { countByBar } from "../../game/display/bars.ts";
import { describeTurnCosts } from "../../game/display/turn-costs.ts";
import { formatEstimate } from "../../game/display/verdict.ts";
import { estimateOf } from "../../game/ranking/figures.ts";
import type { Tally } from "../../game/ranking/tally.ts";
import { formatScore, withCommas } from "../../game/rules/words.ts";
import { notesOn, type Placed, type Results } from "../results.ts";
import { Failures, FirstContradiction, WorstGames } from "./games.tsx";
import { Facts, renderSheet, SKILL_EXPLAINED } from "./sheet.tsx";

/** One entry's report. It is for its author, so it names no other entry and links to none. */
export function reportPage(entry: Placed, { terms, firstRound }: Results): string {
  const { name, rank, review, inPlayOff, learned, evidence } = entry;
  const { variant } = terms;
  const notes = notesOn(entry);
  return renderSheet(
    `Report on ${name}`,
    <>
      <p class="note">
        Mastermind report, {variant.name}: a guess is {variant.form}
      </p>
      <h1>{name}</h1>
      {notes.length > 0 && <p class="ruling close">{notes.join(" ")}</p>}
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
              Rank: rank && `${rank} of ${firstRound.standings.length}`,
              Skill: formatEstimate(estimateOf(review, "skill")),
              Mean: formatScore(review.mean),
              Won: wonOf(review.tally),
              "Play-off":
                inPlayOff &&
                `${formatEstimate(estimateOf(inPlayOff, "skill"))}, won ${wonOf(inPlayOff)}`,
            }}
          />
          <p class="note">
            {SKILL_EXPLAINED} A game that is not won scores {variant.worstScore}.
          </p>
          <Histogram tally={review.tally} />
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

function wonOf({ wins, games }: Tally): string {
  return `${withCommas(wins)} of ${withCommas(games)}`;
}

const Histogram: FC<{ tally: Tally }> = ({ tally }) => {
  const bars = [...countByBar(tally)];
  const tallest = Math.max(...bars.map(([, count]) => count));
  return (
    <table class="bars">
      <thead>
        <tr>
          <th scope="col" class="number">
            Guesses
          </th>
          <th scope="col" colspan={2}>
            Games
          </th>
        </tr>
      </thead>
      <tbody>
        {bars.map(([guesses, count]) => (
          <tr>
            <th scope="row" class="number">
              {guesses === "unsolved" ? "not won" : guesses}
            </th>
            <td class="number">{withCommas(count)}</td>
            <td>
              <svg aria-hidden="true">
                <rect width={`${(100 * count) / tallest}%`} height="100%" rx="3" />
              </svg>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
};
