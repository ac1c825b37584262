import type { PlayedGame } from "../../referee/played-game.ts";
import { ConsolePlayer } from "../console/console-player.ts";
import { playConsoleGame } from "../console/play-console.ts";
import { playOneRun } from "../routes/play-routes.ts";
import type { Program } from "./program.ts";

/** Plays these secrets offline, in order, with one process at a time. */
export async function playGames(
  program: Program,
  secrets: readonly string[],
  onGame?: (game: PlayedGame) => void,
): Promise<PlayedGame[]> {
  const { variant, dialect } = program;
  const games: PlayedGame[] = [];
  while (games.length < secrets.length) {
    const left = secrets.slice(games.length);
    const played =
      dialect.protocol === "routes"
        ? (await playOneRun(program, left)).games
        : [await playConsoleGame(new ConsolePlayer(program), variant, () => left[0] ?? "")];
    for (const game of played) {
      games.push(game);
      onGame?.(game);
    }
  }
  return games;
}
