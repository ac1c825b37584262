import { findTurnCosts } from "../../game/analysis/turn-costs.ts";
import { countByBar } from "../../game/display/bars.ts";
import { describeTurnCosts } from "../../game/display/turn-costs.ts";
import { TOO_LUCKY_WARNING } from "../../game/display/verdict.ts";
import { type Estimate, estimateOf, figuresOf } from "../../game/ranking/figures.ts";
import type { Tally } from "../../game/ranking/tally.ts";
import { bestPossible } from "../../game/rules/best-possible.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import type { Results } from "../../referee/results.ts";
import { formatTable, paint } from "../../terminal/output.ts";

const BAR_WIDTH = 40;

/** How its games went, and then skill and the mean score. */
export function summarize(variant: Variant, results: Results): string {
  const { tally } = results;
  const figures = figuresOf(tally);
  return [
    describeGames(variant, results),
    ...(figures.tooLucky ? [paint("red", `Too lucky: this bot had ${TOO_LUCKY_WARNING}.`)] : []),
    `${paint("bold", `Skill ${withInterval(estimateOf(figures, "skill"))}`)} (the mean with luck taken out)`,
    `${plural(tally.games, "game")}, ${withCommas(tally.wins)} won`,
    `Mean ${withInterval(estimateOf(figures, "mean"))}`,
  ].join("\n");
}

/** The same for a score over every secret, which has no luck and no interval. */
export function summarizeExact(variant: Variant, results: Results): string {
  const { tally } = results;
  const { mean } = figuresOf(tally);
  const best = bestPossible(variant);
  const total = withCommas(Math.round(mean * tally.games));
  const what = tally.wins === tally.games ? `${total} guesses` : `a total of ${total}`;
  return [
    describeGames(variant, results),
    `${paint("bold", `Exact score ${mean.toFixed(3)}`)}: ${what} over all ${plural(tally.games, "secret")}`,
    `${plural(tally.games, "game")}, ${withCommas(tally.wins)} won`,
    ...(best
      ? [
          `That is ${(mean - best.mean).toFixed(3)} above the best possible, ${best.mean.toFixed(3)} (${best.source})`,
        ]
      : []),
  ].join("\n");
}

/** A histogram, and the turns on which guesses were lost, unless whole games are its real trouble. */
function describeGames(variant: Variant, { tally, sample }: Results): string {
  const isTelling = sample.length > 0 && tally.wins > tally.games / 2;
  const costs = isTelling
    ? `${describeTurnCosts(findTurnCosts(variant, sample, tally.games))}\n`
    : "";
  return `${drawHistogram(tally)}\n${costs}`;
}

function drawHistogram(tally: Tally): string {
  const bars = [...countByBar(tally)];
  const tallest = Math.max(...bars.map(([, games]) => games));
  const rows = bars.map(([guesses, games]) => [
    String(guesses),
    withCommas(games),
    paint("cyan", "#".repeat(Math.ceil((BAR_WIDTH * games) / tallest))),
  ]);
  return formatTable([["guesses", "games", ""], ...rows], [2]);
}

function withInterval({ value, low, high }: Estimate): string {
  if (low === null || high === null) return value.toFixed(3);
  return `${value.toFixed(3)}, 95% interval ${low.toFixed(3)} to ${high.toFixed(3)}`;
}
