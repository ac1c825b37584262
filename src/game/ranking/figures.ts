import type { Measure } from "../rules/measures.ts";
import { LUCK_UNITS } from "../skill/luck.ts";
import type { Tally } from "./tally.ts";

/** Standard errors either side of a mean that make a 95% interval. */
export const Z_95 = 1.96;
/** Honest luck deviates by at most 1.3 guesses a game, so this is six deviations. */
export const TOO_LUCKY = 7.8;

/** A mean with its 95% interval, which is null under two games. */
export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly exact?: boolean;
}

export interface Figures {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly skill: number;
  readonly skillLow: number | null;
  readonly skillHigh: number | null;
  readonly tooLucky: boolean;
  readonly exact: boolean;
}

export interface Scores extends Tally {
  /** The bot's mean over every secret, where that is known. It leaves nothing to estimate. */
  readonly exactScore?: number | null;
}

/** The figures of one or more games. In an event, `missing` games count too, at the worst score. */
export function figuresOf(tally: Scores, missing = 0, worstScore = 0): Figures {
  const count = tally.games + missing;
  const sum = tally.scoreSum + missing * worstScore;
  const squares = tally.scoreSquareSum + missing * worstScore ** 2;
  const luck = tally.luckSum / LUCK_UNITS;
  const known = tally.exactScore;
  const exact = known ? { value: known, low: known, high: known } : undefined;
  const plain = exact ?? estimate(count, sum, squares);
  const skill =
    exact ?? estimate(count, sum + luck, squares + tally.luckSquareSum / LUCK_UNITS ** 2);
  return {
    mean: plain.value,
    low: plain.low,
    high: plain.high,
    skill: skill.value,
    skillLow: skill.low,
    skillHigh: skill.high,
    tooLucky: !exact && luck > TOO_LUCKY * Math.sqrt(tally.games),
    exact: exact !== undefined,
  };
}

export function estimateOf(figures: Figures, measure: Measure): Estimate {
  const { mean, low, high, skill, skillLow, skillHigh, exact } = figures;
  return measure === "skill"
    ? { value: skill, low: skillLow, high: skillHigh, exact }
    : { value: mean, low, high, exact };
}

// The `scores` view takes the same steps in the same order, so that both see the same ties.
function estimate(count: number, sum: number, squares: number): Estimate {
  const value = sum / count;
  if (count < 2) return { value, low: null, high: null };
  const variance = Math.max(0, count * squares - sum * sum) / (count * (count - 1));
  const margin = Z_95 * Math.sqrt(variance / count);
  return { value, low: value - margin, high: value + margin };
}
