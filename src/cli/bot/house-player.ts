import type { Bot } from "../../game/bots/bot.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { houseCompetitor } from "../../referee/competitor.ts";
import { type FunctionGame, playGame } from "../../referee/function/games.ts";
import { formatGame } from "./function-player.ts";
import type { Player } from "./player.ts";

export function housePlayer(bot: Bot, variant: Variant): Player {
  const playOne = (secret: string): Promise<FunctionGame> => {
    const solver = bot();
    return playGame(variant, secret, async (moves) => ({ guess: solver(moves), printed: "" }));
  };
  return {
    largestBatch: MAX_MATCH_GAMES,
    play: (secrets) => Promise.all(secrets.map(playOne)),
    show: async (secret) => formatGame(await playOne(secret)),
    enter: async () => ({ newCompetitor: () => houseCompetitor(bot), matchSize: MAX_MATCH_GAMES }),
  };
}
