import { feedbackFor, formatFeedback } from "../../game/rules/feedback.ts";
import { countGuesses, outOfGuesses } from "../programs/faults.ts";
import type { Exchange, Fault, PlayedGame } from "../programs/played-game.ts";
import type { Program } from "../programs/program.ts";
import type { SecretChooser } from "../programs/trial-secrets.ts";
import { RoutesRun } from "./routes-run.ts";
import type { ServedGame } from "./served-game.ts";

/**
 * Runs the program once, and gives it a secret for each game that it starts, while they last.
 * A run that starts none loses one game, so there is always at least one.
 */
export async function playOneRun(
  program: Program,
  choosers: readonly SecretChooser[],
): Promise<{ games: PlayedGame[]; run: RoutesRun }> {
  const { variant } = program;
  const secrets: string[] = [];
  const secretOf = (index: number, firstGuess = variant.example): string => {
    secrets[index] ??= choosers[index]?.(firstGuess) ?? "";
    return secrets[index];
  };
  const run = new RoutesRun(
    program,
    choosers.map((_, index) => (guess) => feedbackFor(variant, secretOf(index, guess), guess)),
  );
  await run.run();

  const { exchange } = run;
  const { counted } = run.games;
  if (counted.length === 0) {
    return { run, games: [{ secret: secretOf(0), moves: [], fault: run.faultAfter(0), exchange }] };
  }
  const lastFinished = counted.findLastIndex(({ isOver }) => isOver);
  const games = counted.map((game, index) => {
    const { moves, isOver } = game;
    const wasLeft = index < lastFinished;
    const unfinished = (): Fault =>
      wasLeft
        ? {
            cause: "no_code",
            detail: `went on to another game after ${countGuesses(moves.length)}`,
          }
        : run.faultAfter(moves.length);
    const fault = isOver ? outOfGuesses(variant, moves) : unfinished();
    const shown =
      counted.length === 1 ? exchange : exchangeOf(game, !isOver && !wasLeft ? exchange : []);
    return { secret: secretOf(index), moves, fault, exchange: shown };
  });
  return { run, games };
}

/** One game's moves out of a run of many, and then whatever followed the run's last reply. */
function exchangeOf({ id, moves }: ServedGame, whole: Exchange): Exchange {
  const own = moves.flatMap(
    (move): Exchange => [
      { from: "program", text: `GET /himastermind/play/${id}/${move.guess}` },
      { from: "runner", text: formatFeedback(move) },
    ],
  );
  return [...own, ...whole.slice(whole.findLastIndex(({ from }) => from === "runner") + 1)];
}
