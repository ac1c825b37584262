import { asJudged, functionEntry } from "../grading/function-entry.ts";
import { scoreExactly } from "../referee/function/exact.ts";
import type { FunctionBot } from "../referee/function/function-bot.ts";
import { type FunctionGame, playSecrets } from "../referee/function/games.ts";
import { dealer } from "../runner/runs/seed.ts";
import type { Player } from "./players.ts";

/** One interpreter plays this many games, each with the bot's file run afresh. */
const BATCH = 10;
/** Trials go on, in batches of these sizes, while they are quick and may show something. */
const TRIAL_BATCHES = [1, 2, 9];
const TRIAL_MS = 10_000;

export function functionPlayer(bot: FunctionBot): Player {
  return {
    batch: BATCH,
    play: async (secrets, onGame) =>
      (await playSecrets(bot, secrets, onGame)).map((game) => asJudged(bot, game)),
    async playEverySecret(onWalk) {
      const attempt = await scoreExactly(bot, (games, total) => onWalk(games.length, total));
      return functionEntry("", bot, attempt.kind === "exact" ? attempt.games : [], attempt);
    },
  };
}

/** A few games that never count, which show early on whether it was written for other rules. */
export async function playTrials(bot: FunctionBot): Promise<FunctionGame[]> {
  const [deal, endsAt] = [dealer(bot.variant, "trial"), performance.now() + TRIAL_MS];
  const games: FunctionGame[] = [];
  for (const length of TRIAL_BATCHES) {
    games.push(...(await playSecrets(bot, Array.from({ length }, deal))));
    const isSound = games.length > 1 && games.every(({ fault }) => !fault);
    if (isSound || performance.now() > endsAt) break;
  }
  return games;
}
