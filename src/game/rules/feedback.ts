import type { Variant } from "./variants.ts";

export interface Feedback {
  /** Symbols in the right position. */
  readonly right: number;
  /** Further symbols that the secret holds elsewhere, each used once. */
  readonly wrong: number;
  /** One per position, where the variant has pegs: `R` right, `W` elsewhere, `_` absent. */
  readonly pegs?: string;
}

export interface Move extends Feedback {
  readonly guess: string;
}

export function feedbackFor(variant: Variant, secret: string, guess: string): Feedback {
  const counts = countMatches(secret, guess);
  return variant.feedback === "pegs" ? { ...counts, pegs: pegsFor(secret, guess) } : counts;
}

/** Feedback as the text protocol prints it: `2 1`, or `_WR_`. */
export function formatFeedback(feedback: Feedback): string {
  return feedback.pegs ?? `${feedback.right} ${feedback.wrong}`;
}

/** Whether `secret` would have given this move its feedback. */
export function fitsMove(variant: Variant, secret: string, move: Move): boolean {
  const { right, wrong, pegs } = feedbackFor(variant, secret, move.guess);
  return right === move.right && wrong === move.wrong && pegs === move.pegs;
}

function countMatches(secret: string, guess: string): Feedback {
  let right = 0;
  let shared = 0;
  let usedPlaces = 0;
  for (let place = 0; place < guess.length; place++) {
    const symbol = guess.charCodeAt(place);
    if (secret.charCodeAt(place) === symbol) right++;
    for (let other = 0; other < secret.length; other++) {
      if (secret.charCodeAt(other) !== symbol || usedPlaces & (1 << other)) continue;
      usedPlaces |= 1 << other;
      shared++;
      break;
    }
  }
  return { right, wrong: shared - right };
}

function pegsFor(secret: string, guess: string): string {
  return Array.from(guess, (symbol, place) => {
    if (secret[place] === symbol) return "R";
    return secret.includes(symbol) ? "W" : "_";
  }).join("");
}
