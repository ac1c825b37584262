import type { Move } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { Forfeit } from "../../referee/competitor.ts";
import type { Fault } from "../../referee/played-game.ts";
import { textFrom } from "../../referee/played-game.ts";
import { lastLine } from "./exchange.ts";
import type { Halt, Subprocess } from "./subprocess.ts";

const GIVES_UP =
  /cheat|contradict|impossible|inconsisten|mistake|\blie[ds]?\b|lying|nothing (fits|match|left)|\bno (\w+ ){0,2}(code|possib|solution|candidate|combination|option|number|guess|match)|empty (sequence|list)/i;
const NAMES_ERROR = /^.*(error|exception|panicked)\b.*$/gim;
const QUOTED_LENGTH = 120;

export class ProgramForfeit extends Forfeit {
  constructor(readonly fault: Fault) {
    super(`the program ${fault.detail}`);
  }
}

/** Why a program that has halted gave no further guess. `omission` is what it failed to do. */
export function faultOf(
  process: Subprocess,
  halt: Halt,
  guesses: number,
  seconds: number,
  omission: string,
): Fault {
  const when = guesses === 0 ? "before its first guess" : `after ${countGuesses(guesses)}`;
  const { ending, output, recorder } = process;
  const stderr = textFrom(recorder.exchange, "stderr");
  const error = ending?.isCrash ? (stderr.match(NAMES_ERROR)?.at(-1) ?? lastLine(stderr)) : "";
  const complaint = [...output.split("\n"), error].find((line) => GIVES_UP.test(line));

  if (halt === "timeout") {
    return { cause: "timeout", detail: `timed out after ${seconds} s, ${when}` };
  }
  if (complaint && guesses > 0) {
    const detail = `found no code that fits the feedback ${when}${quote(complaint)}`;
    return { cause: "contradiction", detail };
  }
  const lastWords = quote(error || lastLine(output));
  if (ending?.isCrash) return { cause: "crash", detail: `${ending.words} ${when}${lastWords}` };
  const what = ending?.words ?? "waited for input";
  return { cause: "no_code", detail: `${what} ${when}, and ${omission}${lastWords}` };
}

/** Undefined while the game goes on, and if it was won. */
export function outOfGuesses(variant: Variant, moves: readonly Move[]): Fault | undefined {
  if (moves.length < variant.guessCap || isWon(variant, moves)) return undefined;
  return { cause: "out_of_guesses", detail: `used all ${countGuesses(moves.length)}` };
}

export function isWon(variant: Variant, moves: readonly Move[]): boolean {
  return moves.at(-1)?.right === variant.length;
}

export function countGuesses(count: number): string {
  return plural(count, "guess", "guesses");
}

function quote(line: string): string {
  return line ? `; it said ${JSON.stringify(line.trim().slice(0, QUOTED_LENGTH))}` : "";
}
