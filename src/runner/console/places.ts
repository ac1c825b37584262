// A place is the wording around a code, with # for any number, ^ for the start of the turn's output
// and $ for its end. In "Guess 2 (180 left): 1234" the code's place is "(# left): {code}$".
import { lastLine } from "../programs/exchange.ts";
import type { Mention } from "./mentions.ts";

export const CODE = "{code}";

const CONTEXT_LENGTH = 120;
const PROPOSES = /guess|\btry|attempt|\bis it\b|how about|\bplay|\bmove\b|suggest|propos/i;
const CONCLUDES = /answer|must be|solved|solution|\b(code|number|secret) (is|was)\b/i;
const EXPLAINS = /(\b(between|from|to|and|like|such as)|(example|e\.g|format)\b.*)\W*$/i;
const COUNTS =
  "(left|remain\\w*|possib\\w*|candidates|codes|combinations|options|solutions|choices|size)";
const COUNTS_BEFORE = new RegExp(`\\b${COUNTS}( \\w+)?[ :=[('"]*$`, "i");
const COUNTS_AFTER = new RegExp(`^ *(\\w+ )?(${COUNTS}|ms|[µun]s|\\w*seconds)\\b(?! *[:=])`, "i");

interface Surroundings {
  readonly before: string;
  readonly after: string;
}

export function surroundingsOf(output: string, { start, end }: Mention): Surroundings {
  const before = output.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = output.slice(end, end + CONTEXT_LENGTH);
  return { before: `^${shapeOf(before).trimStart()}`, after: `${shapeOf(after).trimEnd()}$` };
}

/** Two words on each side. The next line matters only to a code that has no words before it. */
export function placeOf({ before, after }: Surroundings): string {
  const isLabelled = /\p{L}.*$/u.test(before);
  const lead = /(\S+\s+)?\S+\s*$/.exec(isLabelled ? before.replace(/^.*\n/s, "") : before);
  const tail = /^\s*\S*(\s+\S+)?/.exec(isLabelled ? after.replace(/\n.*/s, "\n") : after);
  return `${lead?.[0] ?? ""}${CODE}${tail?.[0] ?? ""}`;
}

export function isAt({ before, after }: Surroundings, place: string): boolean {
  const [lead = "", tail = ""] = place.split(CODE);
  // The last line may or may not be followed by another.
  return before.endsWith(lead) && after.replace(/\$$/, "\n").startsWith(tail.replace(/\$$/, "\n"));
}

/** How much the wording suggests a guess. Below 0 it suggests a count, an example or a list. */
export function rate({ before, after }: Surroundings): number {
  const lead = labelIn(before);
  const tail = after.slice(0, -1).split("\n")[0] ?? "";
  let rating = PROPOSES.test(lead) || CONCLUDES.test(lead) ? 3 : 0;
  if (EXPLAINS.test(lead) || /^ ?(to|and|-|\.\.+) ?#/.test(tail)) rating -= 4;
  if (COUNTS_BEFORE.test(lead) || COUNTS_AFTER.test(tail)) rating -= 4;
  if (/^[\s,'"]*#/.test(tail)) rating -= 1;
  return rating;
}

/** The wording calls this code the secret, and not just one more guess. */
export function concludes({ before }: Surroundings): boolean {
  return CONCLUDES.test(labelIn(before));
}

/** A code with no words before it on its line takes those of the line above. */
function labelIn(before: string): string {
  const lines = before.slice(1).split("\n");
  const last = lines.at(-1) ?? "";
  return /\p{L}/u.test(last) ? last : lines.slice(-2).join(" ");
}

/** The last line before a program reads, with whatever changes from turn to turn left out. */
export function promptOf(output: string, guess?: Mention): string {
  const text = guess ? output.slice(0, guess.start) + CODE + output.slice(guess.end) : output;
  return shapeOf(lastLine(text)).slice(-CONTEXT_LENGTH);
}

export function shapeOf(text: string): string {
  return text
    .replace(/#?\d+([.,]\d+)*(st|nd|rd|th)?/g, "#")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n");
}
