import { availableParallelism } from "node:os";
import type { GameReport } from "../../api/matches.ts";
import { reportGames } from "../../api/report.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { offlineMatch } from "../../referee/host.ts";
import { addGames, NO_RESULTS, type Results } from "../../referee/results.ts";
import { forEachInParallel } from "../runs/parallel.ts";
import { playGames } from "./play-games.ts";
import type { PlayedGame } from "./played-game.ts";
import type { Program } from "./program.ts";

/** The most games that one run of a two-route program is asked for. */
const LARGEST_BATCH = 25;
const GAMES_BETWEEN_TALLIES = 1000;

/** Plays a program's games on every core. `onGame` gets each with its number, from 1. */
export async function playOffline(
  program: Program,
  total: number,
  deal: () => string,
  onGame: (number: number, game: PlayedGame) => void,
): Promise<Results> {
  const { variant, dialect } = program;
  const share = Math.min(Math.ceil(total / availableParallelism()), LARGEST_BATCH);
  const size = dialect.protocol === "routes" ? share : 1;
  let results = NO_RESULTS;

  while (results.tally.games < total) {
    const before = results.tally.games;
    const secrets = Array.from({ length: Math.min(total - before, GAMES_BETWEEN_TALLIES) }, deal);
    const starts = [...secrets.keys()].filter((index) => index % size === 0);
    // In the order of their secrets, so that the same seed gives the same summary.
    const games: PlayedGame[] = [];
    await forEachInParallel(starts, async (start) => {
      let index = start;
      await playGames(program, secrets.slice(start, start + size), (game) => {
        games[index++] = game;
        onGame(before + index, game);
      });
    });
    results = addGames(results, variant, reportPlayed(variant, games));
  }
  return results;
}

/** Scores a program's games by the same rules as a server's. */
export function reportPlayed(variant: Variant, played: readonly PlayedGame[]): GameReport[] {
  const games = played.map(({ secret, moves, fault }) => ({
    secret,
    guesses: moves.map(({ guess }) => guess).join(""),
    ...(fault && { resigned: true as const }),
  }));
  return reportGames({ ...offlineMatch(variant.name, []), games });
}
