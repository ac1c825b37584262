import type { GameReport } from "../api/matches.ts";
import { luckInGuesses } from "../api/report.ts";
import { MOST_SAMPLED } from "../game/analysis/sample.ts";
import { EMPTY_TALLY, type Tally, tallyGames } from "../game/ranking/tally.ts";
import type { Variant } from "../game/rules/variants.ts";
import { luckOfGames, type PlayedGame } from "../game/skill/luck.ts";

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
