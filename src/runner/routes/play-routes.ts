import { formatFeedback } from "../../game/rules/feedback.ts";
import type { Exchange, Fault, PlayedGame } from "../../referee/played-game.ts";
import { countGuesses, outOfGuesses } from "../programs/faults.ts";
import type { Program } from "../programs/program.ts";
import { RoutesRun } from "./routes-run.ts";

/**
 * Runs the program once, and gives it a secret for each game that it starts, while they last.
 * A run that starts none loses one game, so there is always at least one.
 */
export async function playOneRun(
  program: Program,
  secrets: readonly string[],
): Promise<{ games: PlayedGame[]; run: RoutesRun }> {
  const run = new RoutesRun(program, secrets);
  await run.run();

  const { exchange } = run;
  const { counted } = run.matches;
  if (counted.length === 0) {
    const secret = secrets[0] ?? "";
    return { run, games: [{ secret, moves: [], fault: run.faultAfter(0), exchange }] };
  }
  const lastFinished = counted.findLastIndex(({ status }) => status !== "live");
  const lastReply = exchange.findLastIndex(({ from }) => from === "runner");
  const isForeign = exchange[lastReply]?.text.includes("invalid_guess") || undefined;
  const lastWords = exchange.slice(isForeign ? lastReply - 1 : lastReply + 1);
  const games = counted.map(({ id, status, moves }, index): PlayedGame => {
    const wasInPlay = status === "live" && index > lastFinished;
    const how = status === "resigned" ? "resigned" : "went on to another game";
    const left: Fault = { cause: "no_code", detail: `${how} after ${countGuesses(moves.length)}` };
    const unfinished = wasInPlay ? { ...run.faultAfter(moves.length), isForeign } : left;
    const own = moves.flatMap(
      (move): Exchange => [
        { from: "program", text: `GET /himastermind/play/${id}/${move.guess}` },
        { from: "runner", text: formatFeedback(move) },
      ],
    );
    return {
      secret: secrets[index] ?? "",
      moves,
      fault: status === "won" ? undefined : (outOfGuesses(program.variant, moves) ?? unfinished),
      exchange: counted.length === 1 ? exchange : [...own, ...(wasInPlay ? lastWords : [])],
    };
  });
  return { run, games };
}
