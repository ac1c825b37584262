import type { Move } from "../game/rules/feedback.ts";

/** What passed between a program and the runner, in order. A long one loses its middle. */
export type Exchange = readonly Passage[];

export interface Passage {
  /** `program` is its standard output or a request; `runner` is its input or a reply. */
  readonly from: "program" | "stderr" | "runner";
  readonly text: string;
}

/** Why a program did not win a game. */
export interface Fault {
  /**
   * `contradiction`: it stopped or stalled because no code fitted the feedback, as it counts it.
   * `no_code`: it ended, or waited for input, without a new guess.
   */
  readonly cause: "crash" | "timeout" | "no_code" | "contradiction" | "out_of_guesses";
  /** Completes "the program ...", such as "timed out after 20 s, after 6 guesses". */
  readonly detail: string;
  /** It guessed a code that this variant does not have. */
  readonly isForeign?: true;
}

export interface PlayedGame {
  readonly secret: string;
  readonly moves: readonly Move[];
  /** Undefined if the game was won. */
  readonly fault?: Fault;
  readonly exchange: Exchange;
}

const MARKS = { program: "<", runner: ">", stderr: "!" } as const;

export function textFrom(exchange: Exchange, from: Passage["from"]): string {
  return exchange.flatMap((passage) => (passage.from === from ? [passage.text] : [])).join("\n");
}

/** Marks each line: `<` from the program, `>` to it, and `!` on its standard error. */
export function formatExchange(exchange: Exchange): string {
  return exchange
    .flatMap(({ from, text }) =>
      text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => `${MARKS[from]} ${line}`.trimEnd()),
    )
    .join("\n");
}
