// A false "exact" is a wrong score, so a tree must survive being asked for again in other ways.
import type { Move } from "../../game/rules/feedback.ts";
import { playGame } from "./games.ts";
import { Inexact, type InexactCause } from "./inexact.ts";
import { type Answer, RunningBot } from "./running-bot.ts";
import type { Decision, DecisionTree } from "./tree.ts";

const GAME_COPY = 1;
const MOST_WHOLE_GAMES = 100;
/** A check that need not be complete may take this share of the walk's time, or half a second. */
const CHECK_SHARE = 0.05;
const LEAST_CHECK_SECONDS = 0.5;

export function requireSteady({ reliedOn }: RunningBot): void {
  if (reliedOn) throw new Inexact(reliedOn);
}

/** Plays one whole game from a fresh copy, as an ordinary game would be, against the tree. */
export async function confirmGame(
  running: RunningBot,
  tree: DecisionTree,
  secret: string,
  suspect: InexactCause,
): Promise<void> {
  running.forget(GAME_COPY);
  await playGame(running.bot.variant, secret, async (moves) => {
    const decision = tree.find(moves);
    // Each of these costs a whole time-out, and confirmTree asks for them once.
    if (decision?.wasStopped) return decision.answer;
    return confirm(running, GAME_COPY, tree, moves, suspect);
  });
}

/**
 * In a fresh interpreter, whose sets run the other way: whole games, the first of which has already
 * agreed once, and then the tree backwards. A bot that may hold state is asked for all of it.
 */
export async function confirmTree(
  walked: RunningBot,
  tree: DecisionTree,
  decisions: readonly Decision[],
  secrets: readonly string[],
  isStateless: boolean,
): Promise<void> {
  const running = new RunningBot(walked.bot, true);
  const allowance = Math.max(LEAST_CHECK_SECONDS, CHECK_SHARE * walked.seconds);
  const suspect = isStateless ? "order" : "state";
  try {
    for (const [index, secret] of secrets.slice(0, MOST_WHOLE_GAMES).entries()) {
      await confirmGame(running, tree, secret, index === 0 ? "order" : suspect);
      if (running.seconds > allowance) break;
    }
    const deadline = isStateless ? running.seconds + allowance : Number.POSITIVE_INFINITY;
    for (const { moves, wasStopped } of decisions.toReversed()) {
      if (wasStopped || running.seconds < deadline) await confirm(running, 0, tree, moves, suspect);
    }
  } finally {
    running.close();
  }
}

async function confirm(
  running: RunningBot,
  copy: number,
  tree: DecisionTree,
  moves: readonly Move[],
  suspect: InexactCause,
): Promise<Answer> {
  const { stops } = running;
  const again = await running.ask(copy, moves);
  requireSteady(running);
  const first = tree.find(moves);
  if (!first) throw new Inexact(suspect);
  if (first.answer.guess === again.guess) return again;
  const why = first.wasStopped || running.stops > stops ? "timing" : suspect;
  throw new Inexact(why, { moves: [...moves], answers: [first.answer, again] });
}
