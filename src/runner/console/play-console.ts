import { feedbackFor, type Move } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import type { Fault, PlayedGame } from "../../referee/played-game.ts";
import { isWon, outOfGuesses, ProgramForfeit } from "../programs/faults.ts";
import type { SecretChooser } from "../programs/trial-secrets.ts";
import type { ConsolePlayer } from "./console-player.ts";

/** Plays one offline game. `findFault` may end it before the variant's cap does. */
export async function playConsoleGame(
  player: ConsolePlayer,
  variant: Variant,
  chooseSecret: SecretChooser,
  findFault = outOfGuesses,
): Promise<PlayedGame> {
  const moves: Move[] = [];
  let secret: string | undefined;
  let fault: Fault | undefined;
  try {
    while (!fault && !isWon(variant, moves)) {
      const guess = await player.guess(moves);
      secret ??= chooseSecret(guess);
      moves.push({ guess, ...feedbackFor(variant, secret, guess) });
      if (!isWon(variant, moves)) fault = findFault(variant, moves);
    }
  } catch (error) {
    if (!(error instanceof ProgramForfeit)) throw error;
    fault = error.fault;
  } finally {
    await player.leave(moves);
  }
  secret ??= chooseSecret(variant.example);
  return { secret, moves, fault, exchange: player.exchange };
}
