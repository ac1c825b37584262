import { plural } from "../../game/rules/words.ts";
import type { PlayedGame } from "../../referee/played-game.ts";
import { formatDialect } from "./dialect-file.ts";
import type { Program } from "./program.ts";

/** What was learned, and any warning that the trial games call for. */
export function describeTrials(program: Program, trials: readonly PlayedGame[]): string[] {
  const won = trials.filter(({ fault }) => !fault);
  const notes = [
    `It won ${won.length} of ${plural(trials.length, "trial game")} in this dialect:`,
    ...formatDialect(program.dialect, program.variant).map((line) => `  ${line}`),
  ];
  if (won.length === trials.length) return notes;

  const guesses = trials.flatMap(({ moves }) => moves.map(({ guess }) => guess));
  const shunsZero = program.variant.name === "digits" && !guesses.join("").includes("0");
  const warning =
    shunsZero && won.length > 0
      ? "It never guessed a 0. If it was written for the digits 1 to 9, use --variant nonzero."
      : "The lost trials point to a bug in it, unless this is not its dialect.";
  return [...notes, warning];
}
