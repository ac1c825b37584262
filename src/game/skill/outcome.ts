import type { Feedback } from "../rules/feedback.ts";

/** What a right symbol adds to an outcome, beside the 1 that every shared symbol adds. */
export const RIGHT_WEIGHT = 7;

/** A feedback as a small number, of which a win is the largest. Pegs are read in base 3. */
export function outcomeOf({ right, wrong, pegs }: Feedback): number {
  if (!pegs) return RIGHT_WEIGHT * right + right + wrong;
  return [...pegs].reduce((outcome, peg) => 3 * outcome + "_WR".indexOf(peg), 0);
}
