import type { Move } from "../../game/rules/feedback.ts";
import { spellMoves } from "../../game/skill/position.ts";
import type { Answer, RunningBot } from "./running-bot.ts";

export interface Decision {
  readonly moves: readonly Move[];
  readonly answer: Answer;
  /** Whether the call timed out or killed its interpreter, which a slow moment can do too. */
  readonly wasStopped: boolean;
  readonly seconds: number;
}

/** A bot's answer to one history, and to each that follows from it. */
export class DecisionTree {
  decision: Decision | undefined;
  readonly #branches = new Map<string, DecisionTree>();

  after(move: Move): DecisionTree {
    const key = spellMoves([move]);
    const branch = this.#branches.get(key) ?? new DecisionTree();
    this.#branches.set(key, branch);
    return branch;
  }

  find(moves: readonly Move[]): Decision | undefined {
    return moves.reduce((tree: DecisionTree, move) => tree.after(move), this).decision;
  }
}

export async function decide(
  running: RunningBot,
  copy: number,
  moves: readonly Move[],
): Promise<Decision> {
  const { stops, seconds } = running;
  const answer = await running.ask(copy, moves);
  return {
    moves: [...moves],
    answer,
    wasStopped: running.stops > stops,
    seconds: running.seconds - seconds,
  };
}
