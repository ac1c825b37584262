import type { Move } from "../rules/feedback.ts";
import type { CodeSpace, SecretSet } from "../skill/code-space.ts";
import { spellMoves } from "../skill/position.ts";
import type { Bot } from "./bot.ts";

/** Picks a guess. `history` spells the moves so far, and is empty for the opening. */
export type Chooser = (secrets: SecretSet, history: string) => string;

interface Position {
  readonly secrets: SecretSet;
  readonly history: string;
  readonly children: Map<string, Position>;
  guess?: string;
}

/** Games with the same moves share one position, so each choice is worked out once. */
export function treeBot(space: CodeSpace, choose: Chooser): Bot {
  const root: Position = { secrets: space.all(), history: "", children: new Map() };

  const follow = (position: Position, move: Move): Position => {
    const step = spellMoves([move]);
    const child = position.children.get(step) ?? {
      secrets: space.narrow(position.secrets, move),
      history: position.history + step,
      children: new Map(),
    };
    position.children.set(step, child);
    return child;
  };

  return () => (moves) => {
    const position = moves.reduce(follow, root);
    if (position.secrets.length === 0) throw new Error("the feedback so far fits no secret");
    position.guess ??= choose(position.secrets, position.history);
    return position.guess;
  };
}
