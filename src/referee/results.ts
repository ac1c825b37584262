import type { GameReport } from "../api/matches.ts";
import { luckInGuesses, reportGames } from "../api/report.ts";
import { MOST_SAMPLED } from "../game/analysis/sample.ts";
import { EMPTY_TALLY, type Tally, tallyGames } from "../game/ranking/tally.ts";
import type { Move } from "../game/rules/feedback.ts";
import type { Variant } from "../game/rules/variants.ts";
import { luckOfGames, type PlayedGame } from "../game/skill/luck.ts";
import { offlineMatch } from "./host.ts";

/** What a run has to show. */
export interface Results {
  readonly tally: Tally;
  /** Its first games. Secrets are drawn at random, so these are as fair a sample as any. */
  readonly sample: readonly PlayedGame[];
}

export const NO_RESULTS: Results = { tally: EMPTY_TALLY, sample: [] };

/** Luck is worked out here, because a server has none until the match is in its history. */
export function addGames(
  results: Results,
  variant: Variant,
  reports: readonly GameReport[],
): Results {
  const ended = reports.flatMap(({ secret, ...report }) =>
    secret === null ? [] : { ...report, secret, guesses: report.moves.map(({ guess }) => guess) },
  );
  const luck = luckOfGames(variant, ended);
  const scored = ended.map((game, index) => ({ ...game, luck: luckInGuesses(luck[index]) }));
  return {
    tally: tallyGames(scored, results.tally),
    sample: [...results.sample, ...ended].slice(0, MOST_SAMPLED),
  };
}

/** A game that a program or a function bot has played offline. One that was not won has a fault. */
export interface EndedGame {
  readonly secret: string;
  readonly moves: readonly Move[];
  readonly fault?: object;
}

/** Scores such games by the same rules as a server's. */
export function reportPlayed(variant: Variant, played: readonly EndedGame[]): GameReport[] {
  const games = played.map(({ secret, moves, fault }) => ({
    secret,
    guesses: moves.map(({ guess }) => guess).join(""),
    ...(fault && { resigned: true as const }),
  }));
  return reportGames({ ...offlineMatch(variant, []), games });
}

/** For games on every secret once, whose luck would add up to nothing. */
export function tallyWithoutLuck(variant: Variant, played: readonly EndedGame[]): Tally {
  return tallyGames(reportPlayed(variant, played));
}
