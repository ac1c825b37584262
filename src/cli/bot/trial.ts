import {
  FEEDBACK_STYLES,
  type FeedbackStyle,
  Program,
  type ProgramSpec,
} from "../../programs/program.ts";
import { seededRandom } from "../../rules/random.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { offlineArena } from "../arena.ts";
import { playMatch } from "./play-match.ts";

/**
 * Plays an offline game before any counts, so that a broken program spends none. Unless a style of
 * feedback is given, each is tried until one works; that one is returned.
 */
export async function passTrial(
  program: Omit<ProgramSpec, "feedback">,
  given: FeedbackStyle | undefined,
): Promise<FeedbackStyle> {
  const everyStyle = Object.keys(FEEDBACK_STYLES) as FeedbackStyle[];
  const styles = given || program.variant.feedback === "pegs" ? [given ?? "spaced"] : everyStyle;
  let unsolvedWith: FeedbackStyle | undefined;
  let firstCause: string | undefined;

  for (const feedback of styles) {
    if (feedback !== styles[0]) note(`Trying again with --feedback ${feedback}.`);
    const arena = offlineArena(program.variant.name, seededRandom("trial"));
    const match = await arena.read(await arena.start(1));
    const { results } = await playMatch(arena, match, () => new Program({ ...program, feedback }), {
      progress: () => undefined,
      forfeit: (_game, cause) => {
        firstCause ??= cause;
      },
    });
    const [game] = results;
    if (game?.status === "won") {
      note(`The trial game was won at guess ${game.moves.length}, with --feedback ${feedback}.`);
      return feedback;
    }
    if (game?.status === "lost") unsolvedWith ??= feedback;
    // It failed before it was given any feedback, so no other style can help.
    if (game?.moves.length === 0) break;
  }

  if (!unsolvedWith) throw new Failure(`nothing was played, because in a trial game ${firstCause}`);
  note(`The program did not solve the trial game; playing on with --feedback ${unsolvedWith}.`);
  return unsolvedWith;
}
