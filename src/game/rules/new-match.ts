import type { Match } from "./match.ts";
import type { Variant } from "./variants.ts";

export type MatchTerms = Omit<Match, "turnMs" | "games" | "stop" | "variant"> & {
  variant: Variant | string;
};

/** A match before its first turn, with one game for each secret. */
export function newMatch(terms: MatchTerms, secrets: readonly string[]): Match {
  const variant = typeof terms.variant === "string" ? terms.variant : terms.variant.name;
  return {
    ...terms,
    variant,
    turnMs: [],
    games: secrets.map((secret) => ({ secret, guesses: "" })),
  };
}
