// A program that is resumed starts its games over. If it then guesses differently, the guesses that
// those games already hold are wasted, so such a program keeps as few games live as it may.
import { PROVEN_GAMES } from "../../game/ranking/standings.ts";
import { plural } from "../../game/rules/words.ts";
import type { MatchHost } from "../../referee/host.ts";
import type { Progress } from "./journal.ts";

/** Each game of a program's match is a process, and they all live until it ends. */
const PROGRAM_MATCH_SIZE = 25;

export function safeMatchSize(playsAlike: boolean, total: number, minMatch?: number): number {
  if (playsAlike) return Math.max(PROGRAM_MATCH_SIZE, minMatch ?? 1);
  // On the ladder every start is charged to the player's daily budget, so starts are kept few.
  return minMatch ?? Math.min(Math.ceil(total / PROVEN_GAMES), PROGRAM_MATCH_SIZE);
}

export async function describeRisk(
  host: MatchHost,
  from: Progress,
  matchSize: number,
): Promise<string> {
  const cause = "This program cannot be relied on to make the same guesses again";
  const match = from.matchId ? await host.read(from.matchId) : undefined;
  if (match?.remaining && match.turn > 0) {
    const wasted = plural(match.turn, "guess", "guesses");
    return `${cause}, so resuming costs up to ${wasted} in each of ${plural(match.remaining, "unfinished game")}.`;
  }
  const atRisk = plural(Math.min(matchSize, from.total), "game");
  return `${cause}. If the run is interrupted, resuming wastes the guesses made so far in the ${atRisk} then in play.`;
}
