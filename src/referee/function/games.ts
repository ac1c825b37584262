import type { GameReport } from "../../api/matches.ts";
import { feedbackFor, type Move } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { type Competitor, Forfeit } from "../competitor.ts";
import type { BotFault } from "./faults.ts";
import type { FunctionBot } from "./function-bot.ts";
import { type Answer, RunningBot } from "./running-bot.ts";

/** Each live game of a match holds a copy of the bot, tables and all, so its matches are small. */
export const FUNCTION_MATCH_GAMES = 10;

export interface FunctionGame {
  readonly secret: string;
  readonly moves: readonly Move[];
  /** Undefined if the game was won. */
  readonly fault?: BotFault;
  /** What the bot printed in each call. */
  readonly printed: readonly string[];
}

export type Ask = (moves: readonly Move[]) => Promise<Answer>;

export async function playGame(variant: Variant, secret: string, ask: Ask): Promise<FunctionGame> {
  const moves: Move[] = [];
  const printed: string[] = [];
  while (moves.length < variant.guessCap) {
    const { guess, fault, printed: text } = await ask(moves);
    printed.push(text);
    if (fault) return { secret, moves, fault, printed };
    moves.push({ guess, ...feedbackFor(variant, secret, guess) });
    if (guess === secret) return { secret, moves, printed };
  }
  return { secret, moves, fault: outOfGuesses(moves), printed };
}

/** Ordinary games, offline. Each begins with the file run afresh, as a program's would. */
export async function playSecrets(
  bot: FunctionBot,
  secrets: readonly string[],
  onGame?: (game: FunctionGame) => void,
): Promise<FunctionGame[]> {
  const running = new RunningBot(bot);
  const games: FunctionGame[] = [];
  try {
    for (const secret of secrets) {
      running.forget(0);
      const game = await playGame(bot.variant, secret, (moves) => running.ask(0, moves));
      games.push(game);
      onGame?.(game);
    }
    return games;
  } finally {
    running.close();
  }
}

/** Makes the competitors for a host's matches, each with a copy of the bot to itself. */
export function competitorsOf(
  running: RunningBot,
  onGame?: (game: FunctionGame) => void,
): () => Competitor {
  const inUse = new Set<number>();
  return () => {
    let copy = 0;
    while (inUse.has(copy)) copy++;
    inUse.add(copy);
    running.forget(copy);
    const competitor = competitorAsking((moves) => running.ask(copy, moves), onGame);
    return { ...competitor, leave: async () => void inUse.delete(copy) };
  };
}

export function competitorAsking(ask: Ask, onGame?: (game: FunctionGame) => void): Competitor {
  const printed: string[] = [];
  let fault: BotFault | undefined;
  return {
    async guess(moves) {
      const answer = await ask(moves);
      printed[moves.length] = answer.printed;
      fault = answer.fault;
      if (answer.fault) throw new Forfeit(`the bot ${answer.fault.detail}`);
      return answer.guess;
    },
    leave: async () => undefined,
    review({ status, secret, moves }: GameReport) {
      if (status === "lost") fault = outOfGuesses(moves);
      else if (status !== "won") fault ??= CUT_SHORT;
      onGame?.({
        secret: secret ?? "",
        moves,
        fault,
        printed: Array.from(printed, (text) => text ?? ""),
      });
    },
  };
}

const CUT_SHORT: BotFault = { cause: "timeout", detail: "was still playing when the match ended" };

function outOfGuesses(moves: readonly Move[]): BotFault {
  return {
    cause: "out_of_guesses",
    detail: `used all ${plural(moves.length, "guess", "guesses")}`,
  };
}
