import type { Move } from "../rules/feedback.ts";

/**
 * A move's feedback as a small number, of which a win is the largest. Each shared symbol adds 1, and
 * each right one the code's length too. Pegs are read in base 3.
 */
export function outcomeOf({ guess, right, wrong, pegs }: Move): number {
  if (!pegs) return guess.length * right + right + wrong;
  return [...pegs].reduce((outcome, peg) => 3 * outcome + "_WR".indexOf(peg), 0);
}
