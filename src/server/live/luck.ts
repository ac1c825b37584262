import type { MatchLuck } from "../../api/report.ts";
import { countedGuessesOf, type Match } from "../../game/rules/match.ts";
import { measureLuck } from "../../game/skill/luck.ts";
import { logFailure } from "../log.ts";

/** Works out an ended match's luck, and gives way to other requests every few milliseconds. */
export async function luckOfMatch(match: Match): Promise<MatchLuck> {
  if (match.chosen) return [];
  const games = match.games.map((game) => ({
    secret: game.secret,
    guesses: countedGuessesOf(match, game),
  }));
  try {
    const count = measureLuck(match.variant, games);
    for (let step = count.next(); ; step = count.next()) {
      if (step.done) return step.value;
      await scheduler.wait(0);
    }
  } catch (error) {
    // Games with no luck still have true scores, whereas games kept out of history would be lost.
    logFailure("luck", error);
    return [];
  }
}
