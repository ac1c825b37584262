import { describeFault, findFault } from "../../game/rules/codes.ts";
import type { Move } from "../../game/rules/feedback.ts";
import type { FunctionBot, InterpreterStopped, Language } from "./function-bot.ts";

/** Why a function bot did not win a game. */
export interface BotFault {
  readonly cause: "crash" | "timeout" | "no_code" | "out_of_guesses";
  /** Completes "the bot ...". */
  readonly detail: string;
  /** What that usually means, or what to do, as a sentence. */
  readonly advice?: string;
  /** The student's own, from 1. */
  readonly line?: number;
  /** What `choose` was called with. There is none if the file itself failed. */
  readonly history?: readonly Move[];
}

export interface RaisedError {
  readonly kind: string;
  readonly message: string;
  readonly line?: number;
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/import statement|import declarations/, "A function bot is one file, and imports nothing."],
  [/^(Indentation|Tab)Error/, "The lines of one block must all begin with the same spaces."],
  [/^SyntaxError/, "Look for a missing bracket, quote or colon on this line or the one before."],
  [/^UnboundLocalError/, "This variable is read before the function has given it a value."],
  [/^(Name|Reference)Error/, "Nothing has that name yet. Check its spelling and its letter case."],
  [
    /^IndexError|empty|StopIteration/,
    "It asked for an item that is not there. The history is empty on the first call, and a list of codes runs empty if its feedback is counted wrongly.",
  ],
  [/unpack/, "A move in the history is (guess, right, wrong), or (guess, pegs) in colors."],
  [/choose\(\) (takes|missing)/, "Write it as choose(history), or choose(history, rules)."],
  [/NoneType|undefined/, "A value is missing here. Perhaps a function ended with no return."],
  [/^EOFError/, "A function bot reads no input: all that it needs is in the history."],
  [/^SystemExit/, "A function bot returns its guess, and never exits."],
  [/^ModuleNotFoundError/, "That module is not installed where the bot runs."],
  [/^RecursionError|call stack|too much recursion/, "A function keeps calling itself without end."],
  [/^MemoryError|Invalid (array|string) length/, "It ran out of memory."],
];

export const NO_CHOOSE: BotFault = {
  cause: "no_code",
  detail: "has no function named choose",
  advice: "A function bot defines choose(history), which returns its next guess.",
};

export function raised({ kind, message, line }: RaisedError): BotFault {
  const error = message ? `${kind}: ${message}` : kind;
  const advice = ADVICE.find(([pattern]) => pattern.test(error))?.[1];
  return { cause: "crash", detail: `stopped with ${error}`, advice, line };
}

export function stopped({ reason }: InterpreterStopped, seconds: number): BotFault {
  return reason === "timeout"
    ? {
        cause: "timeout",
        detail: `had not returned after ${seconds} s`,
        advice: "Look for a loop that never ends, or do less work in one call.",
      }
    : {
        cause: "crash",
        detail: "brought down its interpreter",
        advice: "It may have run out of memory.",
      };
}

/** `shown` is the value as its language prints it, and undefined for no value at all. */
export function notACode({ language, variant }: FunctionBot, shown: string | undefined): BotFault {
  const nothing = language === "python" ? "None" : "nothing";
  return {
    cause: "no_code",
    detail: `returned ${shown ?? nothing}, which is no code`,
    advice: `${shown ? "Return a string" : "Every way through choose must end by returning a code"}, such as "${variant.example}".`,
  };
}

export function findInvalidCode({ variant }: FunctionBot, code: string): BotFault | undefined {
  const fault = findFault(variant, code);
  return (
    fault && {
      cause: "no_code",
      detail: `returned ${JSON.stringify(code)}, but ${describeFault(variant, fault)}`,
      advice: `A guess is ${variant.form}, such as "${variant.example}".`,
    }
  );
}

/** The fault with the student's own line, and the call that shows it. */
export function explainFault(
  { language, source, fileName }: Pick<FunctionBot, "language" | "source" | "fileName">,
  { detail, advice, line, history }: BotFault,
): string {
  const text = line && source.split("\n")[line - 1]?.trim();
  return [
    `The bot ${detail}.`,
    text && `  ${fileName}, line ${line}: ${text.slice(0, 200)}`,
    history && `  in the call ${formatCall(language, history)}`,
    advice,
  ]
    .filter(Boolean)
    .join("\n");
}

/** The history as `choose` gets it. */
export function historyOf(moves: readonly Move[]): (string | number)[][] {
  return moves.map(({ guess, right, wrong, pegs }) =>
    pegs ? [guess, pegs] : [guess, right, wrong],
  );
}

/** A call that the student can paste, to see the same thing happen. */
export function formatCall(language: Language, moves: readonly Move[]): string {
  const [open, close] = language === "python" ? "()" : "[]";
  const items = historyOf(moves).map((move) => move.map((part) => JSON.stringify(part)).join(", "));
  return `choose([${items.map((item) => `${open}${item}${close}`).join(", ")}])`;
}
