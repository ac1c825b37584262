import { findFault, normalizeCode } from "../rules/codes.ts";
import type { Variant } from "../rules/variants.ts";

export interface Sighting {
  readonly code: string;
  /** The line that it was in. */
  readonly line: string;
  /** The line is a bare code or announces a guess. Otherwise it may be a count or an example. */
  readonly announced: boolean;
}

const ANNOUNCES = /\b(guess|guessing|try|trying|attempt|answer|is it|how about)\b/i;
const EXPLAINS = /\b(between|e\.g|example|such as)\b/i;

/** The guess in what a program printed since it was last fed, among its banners and prompts. */
export function findGuess(
  variant: Variant,
  output: string,
  previous?: Sighting,
): Sighting | undefined {
  const sightings = output
    .split(/[\r\n]+/)
    .flatMap((line) => sight(variant, line.trim(), previous) ?? []);
  return sightings.findLast(({ announced }) => announced) ?? sightings.at(-1);
}

function sight(variant: Variant, line: string, previous?: Sighting): Sighting | undefined {
  const from = Math.max(0, line.search(ANNOUNCES));
  const isBare = new RegExp(`^\\W*(\\w\\W*){${variant.length}}$`).test(line);
  // A program that mentions its last guess is usually asking about it, not repeating it.
  const isRepeat = previous !== undefined && (isBare || previous.line.endsWith(line));
  const isNew = (code: string): boolean => isRepeat || code !== previous?.code;

  const announcedCode = codesIn(variant, line.slice(from)).find(isNew);
  const code = announcedCode ?? codesIn(variant, line).findLast(isNew);
  if (!code) return undefined;
  const announces = announcedCode !== undefined && ANNOUNCES.test(line) && !EXPLAINS.test(line);
  return { code, line, announced: isBare || announces };
}

/** Codes written as 123456, as 1 2 3 4 5 6, or as a list such as ['1', '2', ...]. */
function codesIn(variant: Variant, text: string): string[] {
  const symbol = `[${variant.guessSymbols}]`;
  const solid = `${symbol}{${variant.length}}`;
  const spaced = `${symbol}(?:[ ,'"]{1,4}${symbol}){${variant.length - 1}}`;
  const pattern = new RegExp(`(?<!\\w|\\d\\.)(?:${solid}|${spaced})(?!\\w|\\.\\d)`, "gi");
  return (text.match(pattern) ?? [])
    .map((found) => normalizeCode(found.replace(/\W/g, "")))
    .filter((code) => !findFault(variant, code));
}
