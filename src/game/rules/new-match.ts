import type { Match } from "./match.ts";

export type MatchTerms = Omit<Match, "turnMs" | "games" | "stop">;

/** A match before its first turn, with one game for each secret. */
export function newMatch(terms: MatchTerms, secrets: readonly string[]): Match {
  return { ...terms, turnMs: [], games: secrets.map((secret) => ({ secret, guesses: "" })) };
}
