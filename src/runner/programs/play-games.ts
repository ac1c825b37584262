import { ConsolePlayer } from "../console/console-player.ts";
import { playConsoleGame } from "../console/play-console.ts";
import { playOneRun } from "../routes/play-routes.ts";
import type { PlayedGame } from "./played-game.ts";
import type { Program } from "./program.ts";

/** Plays these secrets offline, in order, with one process at a time. */
export async function playGames(
  program: Program,
  secrets: readonly string[],
  onGame?: (game: PlayedGame) => void,
): Promise<PlayedGame[]> {
  const { variant, dialect } = program;
  const choosers = secrets.map((secret) => () => secret);
  const games: PlayedGame[] = [];
  for (let next = choosers[0]; next; next = choosers[games.length]) {
    const played =
      dialect.protocol === "routes"
        ? (await playOneRun(program, choosers.slice(games.length))).games
        : [await playConsoleGame(new ConsolePlayer(program), variant, next)];
    for (const game of played) {
      games.push(game);
      onGame?.(game);
    }
  }
  return games;
}
