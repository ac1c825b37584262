// Scores a bot in the browser: exactly where it can, and else by games.
import { type Estimate, estimateOf, figuresOf } from "../../game/ranking/figures.ts";
import type { Tally } from "../../game/ranking/tally.ts";
import { drawSecret } from "../../game/rules/codes.ts";
import { seededRandom } from "../../game/rules/random.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { type ExactScore, scoreExactly } from "../../referee/function/exact.ts";
import type { BotFault } from "../../referee/function/faults.ts";
import type { FunctionBot } from "../../referee/function/function-bot.ts";
import { type FunctionGame, playSecrets } from "../../referee/function/games.ts";
import { addGames, NO_RESULTS, reportPlayed } from "../../referee/results.ts";
import { breathe } from "../sandbox/breathe.ts";

/** A game with too many secrets for an exact score is slow to play. */
const SAMPLED_GAMES = { small: 300, large: 100 };

export interface Trial {
  readonly bot: FunctionBot;
  readonly games: readonly FunctionGame[];
  readonly tally: Tally;
  readonly exact?: ExactScore;
  /** Why the score is not exact. */
  readonly note?: string;
  /** It was stopped, or a call took too long, before all its games were played. */
  readonly isCutShort?: boolean;
  /** Its file does not run. */
  readonly broken?: { readonly fault: BotFault; readonly printed: string };
}

export type OnGames = (games: readonly FunctionGame[], total: number) => void;

class TooSlow extends Error {}

/** If the bot's signal stops it, the trial holds the games played so far. */
export async function tryBot(bot: FunctionBot, onGames: OnGames): Promise<Trial> {
  let games: readonly FunctionGame[] = [];
  let note: string | undefined;
  const follow: OnGames = (played, total) => {
    games = played;
    onGames(played, total);
    // Each time-out or dead interpreter takes many seconds, and its author would rather hear now.
    const { cause, line } = played.at(-1)?.fault ?? {};
    if (cause === "timeout" || (cause === "crash" && !line)) throw new TooSlow();
  };
  try {
    const attempt = await scoreExactly(bot, (played, total) => {
      follow(played, total);
      return breathe();
    });
    if (attempt.kind === "exact") return { bot, ...attempt, exact: attempt };
    if (attempt.kind === "broken") return { bot, games, tally: NO_RESULTS.tally, broken: attempt };
    note = attempt.note;
    const played: FunctionGame[] = [];
    const total = attempt.why === "size" ? SAMPLED_GAMES.large : SAMPLED_GAMES.small;
    follow(played, total);
    await playSecrets(bot, sampleSecrets(bot.variant, total), (game) => {
      played.push(game);
      follow(played, total);
    });
    return { bot, games, tally: tallyOf(bot.variant, games), note };
  } catch (error) {
    if (!(error instanceof TooSlow || bot.signal?.aborted)) throw error;
    return { bot, games, tally: tallyOf(bot.variant, games), note, isCutShort: true };
  }
}

/** The same on every run, so that two versions of a bot meet the same luck. */
export function sampleSecrets(variant: Variant, count: number): string[] {
  const random = seededRandom("workshop");
  return Array.from({ length: count }, () => drawSecret(variant, random));
}

export function tallyOf(variant: Variant, games: Parameters<typeof reportPlayed>[1]): Tally {
  return addGames(NO_RESULTS, variant, reportPlayed(variant, games)).tally;
}

/** An exact score has no interval. */
export function scoreOf(tally: Tally, isExact: boolean): Estimate {
  const figures = figuresOf(tally);
  return isExact ? { value: figures.mean, low: null, high: null } : estimateOf(figures, "skill");
}

/** The one to show first: an error in the code comes before a game that was merely lost. */
export function faultOf({ broken, games }: Trial): BotFault | undefined {
  const faults = games.flatMap(({ fault }) => fault ?? []);
  return broken?.fault ?? faults.find(({ cause }) => cause !== "out_of_guesses") ?? faults[0];
}
