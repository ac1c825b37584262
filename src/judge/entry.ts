import type { PlayedGame } from "../runner/programs/played-game.ts";
import type { SourceFile } from "./languages/recipe.ts";

export type Status = "judged" | "not_built" | "not_understood";

/** All that was found out about one submission. None of it names another. */
export interface Entry {
  readonly name: string;
  readonly status: Status;
  /** A house bot, which has figures and takes no rank. */
  readonly isYardstick?: true;
  readonly language?: string;
  readonly hash?: string;
  readonly sources: readonly SourceFile[];
  /** Why it was not judged, or what was chosen for it, as sentences. */
  readonly notes: readonly string[];
  /** What its build printed, or the exchange of a trial game, if it was not judged. */
  readonly evidence?: string;
  /** What the trial games showed of its dialect. */
  readonly learned?: readonly string[];
  /** The command with which its author can play a secret again. */
  readonly replay?: (secret: string) => string;
  /** The first round's. */
  readonly games: readonly PlayedGame[];
}
