// The bot that the editor opens on: it wins its games, and is easy to beat.
import { countSecrets, type Variant } from "../../game/rules/variants.ts";
import type { Language } from "../../referee/function/function-bot.ts";

/** With more, going through every code would take Python seconds a guess. */
const MOST_LISTED = 50_000;
export const SEARCHED_CODES = 30;

/** Whether the starter lists every code that fits, or searches for the first few. */
export function listsEveryCode(variant: Variant): boolean {
  return countSecrets(variant) <= MOST_LISTED;
}

export function starterFor(variant: Variant, language: Language): string {
  return language === "python" ? pythonStarter(variant) : javascriptStarter(variant);
}

export function firstGuess({ length, secretSymbols, repeats }: Variant): string {
  return repeats ? secretSymbols.charAt(0).repeat(length) : secretSymbols.slice(0, length);
}

function pythonStarter(variant: Variant): string {
  const { length, secretSymbols, repeats, feedback } = variant;
  const choose = `def choose(history):
    """Returns your next guess. Make it smarter!"""
    if not history:
        return "${firstGuess(variant)}"
    codes = still_possible(tuple(history))
    return codes[0]`;
  const counts = `def feedback(guess, secret):
    """How many are right, and how many are elsewhere."""
    right = shared = 0
    unused = list(guess)
    for g, s in zip(guess, secret):
        if g == s:
            right += 1
        if s in unused:
            unused.remove(s)
            shared += 1
    return right, shared - right`;
  const pegs = `def feedback(guess, secret):
    """R for right, W for elsewhere, _ for absent."""
    return "".join("R" if g == s else "W" if g in secret else "_"
                   for g, s in zip(guess, secret))`;
  const [tool, size] = repeats ? ["product", `repeat=${length}`] : ["permutations", length];
  const [answer, wanted] =
    feedback === "pegs" ? ["pegs", "pegs"] : ["right, wrong", "(right, wrong)"];
  const list = `@cache  # remembers its answers, for speed
def still_possible(history):
    """Every code that fits the feedback so far."""
    if not history:
        every_code = ${tool}("${secretSymbols}", ${size})
        return tuple("".join(code) for code in every_code)
    guess, ${answer} = history[-1]
    return tuple(code for code in still_possible(history[:-1])
                 if feedback(guess, code) == ${wanted})`;
  const search = `def still_possible(history):
    """The first ${SEARCHED_CODES} codes that fit the feedback so far."""
    return list(islice(search(history, ""), ${SEARCHED_CODES}))


def search(history, start):
    """Builds codes a digit at a time, and leaves dead ends."""
    left = ${length} - len(start)
    for guess, right, wrong in history:
        r, w = feedback(guess, start)
        if not (0 <= right - r <= left
                and 0 <= right + wrong - r - w <= left):
            return
    if left == 0:
        yield start
        return
    for digit in "${secretSymbols}":
        ${repeats ? "" : "if digit not in start:\n            "}yield from search(history, start + digit)`;
  const [imports, possible] = listsEveryCode(variant)
    ? [`from functools import cache\nfrom itertools import ${tool}`, list]
    : ["from itertools import islice", search];
  return `${[imports, choose, feedback === "pegs" ? pegs : counts, possible].join("\n\n\n")}\n`;
}

function javascriptStarter(variant: Variant): string {
  const { length, secretSymbols, repeats, feedback } = variant;
  const choose = `// Returns your next guess. Make it smarter!
function choose(history) {
  if (history.length === 0) return "${firstGuess(variant)}";
  const codes = stillPossible(history);
  return codes[0];
}`;
  const counts = `// How many are right, and how many are elsewhere.
function feedback(guess, secret) {
  const unused = [...guess];
  let right = 0, shared = 0;
  for (let place = 0; place < secret.length; place++) {
    if (guess[place] === secret[place]) right++;
    const found = unused.indexOf(secret[place]);
    if (found >= 0) { shared++; unused[found] = ""; }
  }
  return [right, shared - right];
}`;
  const pegs = `// R for right, W for elsewhere, _ for absent.
function feedback(guess, secret) {
  return [...guess].map((color, place) =>
    color === secret[place] ? "R" : secret.includes(color) ? "W" : "_",
  ).join("");
}`;
  const symbols = `[..."${secretSymbols}"]`;
  const list = `// Every code that fits the feedback so far.
const remembered = {}; // for speed
function stillPossible(history) {
  if (history.length === 0) return everyCode("");
  const [guess, ...answer] = history.at(-1);
  remembered[history] ??= stillPossible(history.slice(0, -1))
    .filter((code) => String(feedback(guess, code)) === String(answer));
  return [...remembered[history]];
}

function everyCode(start) {
  if (start.length === ${length}) return [start];
  return ${symbols}${repeats ? "" : "\n    .filter((next) => !start.includes(next))\n    "}.flatMap((next) => everyCode(start + next));
}`;
  const search = `// The first ${SEARCHED_CODES} codes that fit the feedback so far.
// It builds them a digit at a time, and leaves dead ends.
function stillPossible(history, start = "", codes = []) {
  const left = ${length} - start.length;
  const canFit = history.every(([guess, right, wrong]) => {
    const [r, w] = feedback(guess, start);
    const missing = [right - r, right + wrong - r - w];
    return missing.every((count) => count >= 0 && count <= left);
  });
  if (!canFit || codes.length === ${SEARCHED_CODES}) return codes;
  if (left === 0) codes.push(start);
  else for (const digit of "${secretSymbols}") {
    ${repeats ? "" : "if (!start.includes(digit)) "}stillPossible(history, start + digit, codes);
  }
  return codes;
}`;
  const possible = listsEveryCode(variant) ? list : search;
  return `${[choose, feedback === "pegs" ? pegs : counts, possible].join("\n\n")}\n`;
}
