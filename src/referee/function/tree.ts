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

/** A bot's answer to each history that it has met. It is asked about each only once. */
export class DecisionTree {
  readonly decisions: Decision[] = [];
  readonly #byHistory = new Map<string, Decision>();

  find(moves: readonly Move[]): Decision | undefined {
    return this.#byHistory.get(spellMoves(moves));
  }

  async grow(running: RunningBot, copy: number, moves: readonly Move[]): Promise<Answer> {
    const { stops, seconds } = running;
    const answer = await running.ask(copy, moves);
    const decision = {
      moves: [...moves],
      answer,
      wasStopped: running.stops > stops,
      seconds: running.seconds - seconds,
    };
    this.decisions.push(decision);
    this.#byHistory.set(spellMoves(moves), decision);
    return answer;
  }
}
