import type { Insight } from "../analysis/insights.ts";
import type { TurnCosts } from "../analysis/turn-costs.ts";
import { formatScore, plural, withCommas } from "../rules/words.ts";

/** In guesses a game. A sample cannot tell a smaller loss from none. */
const LEAST_LOSS = 0.05;
const NAMED_TURNS = 3;
/** A turn is named only if it holds this much of the loss. */
const LEAST_SHARE = 0.05;

export function describeTurnCosts(costs: TurnCosts): string {
  if (costs.turns.length === 0) return "It made no guess, so there is no turn to weigh.";
  const { sampled, games, unsolved } = costs;
  const basis =
    sampled < games
      ? `a sample of ${sampled} of its ${plural(games, "game")}`
      : `its ${plural(games, "game")}`;
  const leftOut = unsolved > 0 ? `, and leaves out the penalty for the ${unsolved} not won` : "";
  return `${describeLoss(costs)} That comes from ${basis}${leftOut}.`;
}

function describeLoss({ total, turns }: TurnCosts): string {
  if (total < LEAST_LOSS) return "Its guesses are about as good as the house bot's.";
  const costliest = turns
    .filter(({ cost }) => cost >= total * LEAST_SHARE)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, NAMED_TURNS)
    .map(({ turn, cost }) => `turn ${turn} (${formatScore(cost)})`);
  const where =
    costliest.length > 0
      ? `most on ${new Intl.ListFormat("en-GB").format(costliest)}`
      : "spread over many turns";
  return `By a rough estimate it loses ${formatScore(total)} guesses a game against the house bot's choices, ${where}.`;
}

export function describeCut({ possible, left }: Insight): string {
  return `${withCommas(possible)} possible, ${withCommas(left)} left`;
}

export function describeFit({ couldWin, contradicts, repeats }: Insight): string {
  if (couldWin) return "could be the secret";
  if (repeats) return `repeats guess ${repeats}`;
  return contradicts ? `contradicts guess ${contradicts}` : "no secret holds these symbols";
}

/** Always with its sign, unless it rounds to nothing. */
export function formatLuck(luck: number): string {
  const size = formatScore(Math.abs(luck));
  return Number(size) === 0 ? size : `${luck < 0 ? "-" : "+"}${size}`;
}
