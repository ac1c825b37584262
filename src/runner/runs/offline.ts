import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Variant } from "../../game/rules/variants.ts";
import {
  addGames,
  type EndedGame,
  NO_RESULTS,
  type Results,
  reportPlayed,
} from "../../referee/results.ts";
import { clearProgress, showProgress } from "../../terminal/output.ts";

const GAMES_BETWEEN_TALLIES = 1000;

/** Whatever can play given secrets, one after another. */
export interface OfflinePlayer {
  /** The most games that are worth giving it at a time. */
  readonly largestBatch: number;
  play(secrets: readonly string[]): Promise<EndedGame[]>;
}

/** Plays on every core, and tallies in the order dealt, so that one seed gives one summary. */
export async function playOffline(
  { largestBatch, play }: OfflinePlayer,
  variant: Variant,
  total: number,
  deal: () => string,
): Promise<Results> {
  const limit = pLimit(availableParallelism());
  const size = Math.min(Math.ceil(total / limit.concurrency), largestBatch);
  let [results, done] = [NO_RESULTS, 0];
  while (done < total) {
    const secrets = Array.from({ length: Math.min(total - done, GAMES_BETWEEN_TALLIES) }, deal);
    const starts = [...secrets.keys()].filter((index) => index % size === 0);
    const batches = limit.map(starts, async (start) => {
      const games = await play(secrets.slice(start, start + size));
      done += games.length;
      showProgress(done, total, "games");
      return games;
    });
    const games = (await batches.finally(limit.clearQueue)).flat();
    results = addGames(results, variant, reportPlayed(variant, games));
  }
  clearProgress();
  return results;
}
