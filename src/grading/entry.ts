import type { EndedGame } from "../referee/results.ts";
import type { Comment } from "./code-only.ts";

export interface Source {
  readonly text: string;
  /** Undefined for a header or a build file. */
  readonly language: { readonly name: string; readonly comment: Comment } | undefined;
}

export interface JudgedGame extends EndedGame {
  readonly fault?: {
    readonly cause: "crash" | "timeout" | "no_code" | "contradiction" | "out_of_guesses";
    /** Completes "the program ...". */
    readonly detail: string;
  };
  /** What the program printed and was told, if it failed. */
  readonly evidence?: string;
}

/** All that was found out about one submission. None of it names another. */
export interface Entry {
  readonly name: string;
  readonly status: "judged" | "not_built" | "not_understood";
  /** A house bot, which has figures and takes no rank. */
  readonly isYardstick?: true;
  readonly language?: string;
  readonly hash?: string;
  readonly sources: readonly Source[];
  /** Why it was not judged, or what was chosen for it, as sentences. */
  readonly notes: readonly string[];
  /** What its build printed, or the exchange of a trial game, if it was not judged. */
  readonly evidence?: string;
  /** What the trial games showed of its dialect. */
  readonly learned?: readonly string[];
  /** The command with which its author can play a secret again. */
  readonly replay?: (secret: string) => string;
  /** It always answers one history alike, and has played every secret once. */
  readonly isExact?: boolean;
  /** The first round's. */
  readonly games: readonly JudgedGame[];
}
