import { findMentions } from "./mentions.ts";
import { rate, surroundingsOf } from "./places.ts";
import { SOME_COLOR, SOME_LETTER } from "./symbols.ts";

const LENGTHS = [10, 9, 8, 7, 6, 5, 4, 3];
const SEARCHED_OUTPUT = 4000;

/** The length of whatever looks most like a guess in this output, in any game's symbols. */
export function lengthOfCodes(text: string): number | undefined {
  const output = text.slice(0, SEARCHED_OUTPUT).replace(/\/play\/\w+\//g, " play ");
  const holds = (length: number, symbols: readonly string[], leastRating: number): boolean =>
    findMentions(output, length, symbols).some(
      (mention) => rate(surroundingsOf(output, mention)) >= leastRating,
    );
  const plain = [[..."0123456789"], [SOME_COLOR]];
  return (
    LENGTHS.find((length) => plain.some((symbols) => holds(length, symbols, 1))) ??
    LENGTHS.find((length) => plain.some((symbols) => holds(length, symbols, 0))) ??
    LENGTHS.find((length) => holds(length, [SOME_LETTER], 1))
  );
}
