import type { GameReport } from "../api/matches.ts";
import type { Bot } from "../game/bots/bot.ts";
import type { Move } from "../game/rules/feedback.ts";

/** Whoever plays one game of a match: a house bot, or somebody's program. */
export interface Competitor {
  /** Throws a Forfeit to give up this game alone. */
  guess(moves: readonly Move[]): Promise<string>;
  /** Called once, when the game is over for whatever reason. */
  leave(moves: readonly Move[]): Promise<void>;
  /** Called when the whole match is over, and so the secret is known. */
  review?(game: GameReport): void;
}

export class Forfeit extends Error {}

export function houseCompetitor(bot: Bot): Competitor {
  const solver = bot();
  return { guess: async (moves) => solver(moves), leave: async () => undefined };
}
