import { setTimeout as sleep } from "node:timers/promises";
import type { Competitor } from "../../referee/competitor.ts";
import type { Fault, PlayedGame } from "../../referee/played-game.ts";
import { ConsolePlayer } from "../console/console-player.ts";
import { RoutesPlayer } from "../routes/routes-player.ts";
import { outOfGuesses, ProgramForfeit } from "./faults.ts";
import { playGames } from "./play-games.ts";
import type { Program } from "./program.ts";
import { trialSecrets } from "./trial-secrets.ts";

const EXPIRED: Fault = { cause: "timeout", detail: "was still playing when the match ended" };
/** Many programs seed their random numbers with the time in seconds. */
const CLOCK_TICK_MS = 1000;

/** One process, for one game of a match. */
export function programCompetitor(
  program: Program,
  onGame: (game: PlayedGame) => void,
): Competitor {
  const player =
    program.dialect.protocol === "routes" ? new RoutesPlayer(program) : new ConsolePlayer(program);
  let forfeited: Fault | undefined;
  return {
    guess: (moves) =>
      player.guess(moves).catch((error: unknown) => {
        if (error instanceof ProgramForfeit) forfeited = error.fault;
        throw error;
      }),
    leave: (moves) => player.leave(moves),
    review({ status, secret, moves }) {
      const fault =
        status === "won"
          ? undefined
          : (forfeited ?? outOfGuesses(program.variant, moves) ?? EXPIRED);
      onGame({ secret: secret ?? "", moves, fault, exchange: player.exchange });
    },
  };
}

/** Whether a console program makes the same guesses twice over, and so can be resumed at no cost. */
export async function playsAlike(program: Program): Promise<boolean> {
  const { variant, dialect } = program;
  const secret = trialSecrets(variant)[0]?.(variant.example);
  if (dialect.protocol === "routes" || !secret) return false;
  const play = async (): Promise<string> =>
    JSON.stringify((await playGames(program, [secret]))[0]?.moves);
  const [first] = await Promise.all([play(), sleep(CLOCK_TICK_MS)]);
  return first === (await play());
}
