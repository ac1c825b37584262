import { isSymbol, SOME_LETTER } from "./symbols.ts";

/** Something in a program's output that has the form of a code. */
export interface Mention {
  /** One for each symbol, in lower case. */
  readonly tokens: readonly string[];
  /** Where it starts and ends in the output. */
  readonly start: number;
  readonly end: number;
}

const TOKEN = /(\b(light|dark)[ _-])?\p{L}+|\d+|\p{Extended_Pictographic}/giu;
const LONGEST_GAP = 16;
const LEADS_TO_CODE = /(^|[^\p{L}\s]|\b(is|be|it|guess(es|ing)?|try(ing)?|about|play))\s*$/iu;

/** Every code written as `1234`, `1 2 3 4`, `['red', 'blue', ...]` and the like, in order. */
export function findMentions(
  output: string,
  length: number,
  symbols: readonly string[],
): Mention[] {
  const mentions: Mention[] = [];
  const run: { token: string; start: number; end: number; gap: string }[] = [];
  for (const { 0: word, index: start } of output.matchAll(TOKEN)) {
    const token = word.toLowerCase().replace(/[ _-]/, "");
    const end = start + word.length;
    if (isSymbol(symbols, token)) {
      const gap = output.slice(run.at(-1)?.end ?? start, start);
      // Colours may each carry a number, as in "1: red, 2: blue" or "red (1), blue (4)".
      run.push({ token, start, end, gap: /\d/.test(token) ? gap : gap.replace(/\d/, "#") });
      const [first, ...rest] = run.slice(-length);
      if (first && run.length >= length && areEvenlySpaced(rest.map(({ gap }) => gap))) {
        const tokens = [first, ...rest].map((part) => part.token);
        mentions.push({ tokens, start: first.start, end });
      }
    } else if (token.length === length && [...token].every((part) => isSymbol(symbols, part))) {
      const before = output.slice(Math.max(0, start - LONGEST_GAP), start);
      const after = output.slice(end, end + LONGEST_GAP);
      const isDecimal = /\d\.$/.test(before) || /^\.\d/.test(after);
      const mayBeProse = symbols.includes(SOME_LETTER) && isProse(before, word, after);
      if (!isDecimal && !mayBeProse) mentions.push({ tokens: [...token], start, end });
    }
  }
  return mentions;
}

/** It has another code on each side, with no word between. */
export function isListed(output: string, mentions: readonly Mention[], index: number): boolean {
  const areNeighbours = (first?: Mention, second?: Mention): boolean =>
    !!first && !!second && !/\p{L}/u.test(output.slice(first.end, second.start));
  const [before, mention, after] = [-1, 0, 1].map((step) => mentions[index + step]);
  return areNeighbours(before, mention) && areNeighbours(mention, after);
}

function areEvenlySpaced(gaps: readonly string[]): boolean {
  const marks = gaps.map((gap) => gap.replace(/\band\b|[ \t,]/g, ""));
  return marks.every((mark) => mark === marks[0] && mark.length <= LONGEST_GAP);
}

/** While any letter may be a symbol, so may any word of the right length. */
function isProse(before: string, word: string, after: string): boolean {
  if (word === word.toUpperCase()) return false;
  if (word !== word.toLowerCase()) return true;
  const canBeSpoken = /[aeiou]/.test(word);
  const standsApart =
    LEADS_TO_CODE.test(before.split("\n").at(-1) ?? "") && !/^( \p{L}|:)/u.test(after);
  return canBeSpoken && !standsApart;
}
