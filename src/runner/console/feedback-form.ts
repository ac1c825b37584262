// A form says how to write feedback for a program. For 2 right and 1 misplaced, in a code of 4:
//   {right} {wrong} {total}            2 1 3
//   {right:B}{wrong:W}{absent:.}       BBW.
//   {none:0}                           0, but only when nothing matches
//   {pegs} and {pegs:GY-}              a variant's own pegs, such as RW_R and GY-G
//   {guess}                            the guess itself, for a program that asks what was played
//   {guess:} and {guess:,}             its symbols joined, or with this between them
//   {won:y/n}                          y for a win, which then ends the feedback, and otherwise n
import type { Feedback } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { wordsForYesAndNo, YES_OR_NO } from "../programs/questions.ts";

export const NAMED_FORMS = {
  spaced: "{right} {wrong}",
  lines: "{right}\n{wrong}",
  joined: "{right}{wrong}",
} as const;

export const FIELD = /\{(right|wrong|total|absent|none|pegs|won|guess)(?::([^}]*))?\}/g;

export function plainForm(variant: Variant): string {
  return variant.feedback === "pegs" ? "{pegs}" : NAMED_FORMS.spaced;
}

/** Some programs ask "Is that it? (y/n)" only when they are nearly sure, which no one form covers. */
export function formAt(form: string, prompt: string, firstPrompt: string): string {
  const isAside = YES_OR_NO.test(prompt) && !YES_OR_NO.test(firstPrompt);
  return isAside && !form.startsWith("{won") ? `{won:${wordsForYesAndNo(prompt)}}\n${form}` : form;
}

/** The lines to type. `guess` is as the program printed it. */
export function writeFeedback(
  form: string,
  variant: Variant,
  feedback: Feedback,
  guess: string,
): string[] {
  const { right, wrong, pegs = "" } = feedback;
  const total = right + wrong;
  const isWin = right === variant.length;
  const counts: Record<string, number> = {
    right,
    wrong,
    total,
    absent: variant.length - total,
    none: Number(total === 0),
  };
  const fill = (_field: string, name: string, text: string | undefined): string => {
    if (name === "guess") return guess.replaceAll(" ", text ?? " ");
    if (name === "won") return (text ?? "y/n").split("/")[isWin ? 0 : 1] ?? "";
    if (name === "pegs") return pegs.replace(/./g, (peg) => text?.["RW_".indexOf(peg)] ?? peg);
    return text === undefined ? String(counts[name]) : text.repeat(counts[name] ?? 0);
  };
  const lines = form.split("\n");
  const needed = isWin && form.startsWith("{won") ? lines.slice(0, 1) : lines;
  // Pegs such as {right:B,} leave a separator at the end.
  return needed.map((line) => line.replace(FIELD, fill).replace(/[ ,]$/, ""));
}
