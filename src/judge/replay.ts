// The commands with which a student plays one game again, a step to a line.
import { sep } from "node:path";
import type { Variant } from "../game/rules/variants.ts";
import { quoteForShell, replayArguments } from "../runner/programs/replay.ts";
import { fromFolder, type Way } from "./build/build.ts";
import { asHandedIn } from "./languages/candidates.ts";
import { STAND_INS } from "./languages/stand-ins.ts";

/** A student has the one-file command, however the organizer ran the judge. */
const COMMAND = "node mastermind.mjs";

export function replayFile(file: string, variant: Variant, secret: string): string {
  return `${COMMAND} ${replayArguments({ file: `./${file}` }, variant.name, secret)}`;
}

/** `argv` is how the judge ran it. */
export function replayProgram(
  { recipe, runIn }: Way,
  argv: readonly string[],
  variant: Variant,
  secret: string,
): string {
  const file = asHandedIn(recipe.main);
  if (file !== recipe.main) return replayFile(file, variant, secret);
  const run = recipe.byHand ?? recipe.run;
  const [first = "", ...rest] = "madeIn" in run ? argv : fromFolder(run, runIn);
  // cmd takes a slash in a program's name for a switch.
  const program = asLine([first.replaceAll("/", sep), ...rest]);
  const command = runIn === "." ? program : `cd ${quoteForShell(runIn)} && ${program}`;
  const steps = recipe.byHand ? [] : recipe.build.map(asLine);
  return [...steps, `${COMMAND} ${replayArguments(command, variant.name, secret)}`].join("\n");
}

function asLine(words: readonly string[]): string {
  return words
    .filter((word) => !word.includes(STAND_INS))
    .map(quoteForShell)
    .join(" ");
}
