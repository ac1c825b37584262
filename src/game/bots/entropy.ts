import { hasRepeats } from "../rules/codes.ts";
import { type Random, randomBelow, seededRandom } from "../rules/random.ts";
import type { CodeRules } from "../rules/variants.ts";
import type { CodeSpace, SecretSet } from "../skill/code-space.ts";
import type { Chooser } from "./decision-tree.ts";
import { Splitter } from "./splitter.ts";

const RATED_SECRETS = 2000;
const TRIED_SECRETS = 300;
const CLIMBS = 5;
const CLIMB_STEPS = 200;
/** The best first guess at six digits; a sample is too coarse to tell it from its near rivals. */
const SIX_DIGIT_OPENING = "112234";

const COST_OF_SIZE = Float64Array.from({ length: RATED_SECRETS + 1 }, (_, size) =>
  size === 0 ? 0 : size * Math.log(size),
);
/** Winning now saves a guess, and one guess is what a pair of secrets costs over two singles. */
const WIN_BONUS = 2 * Math.log(2);

interface Rated {
  readonly guess: string;
  readonly cost: number;
}

/** The guess whose feedback tells the most. Small variants try every code; large ones search. */
export function entropy(space: CodeSpace, seed: string): Chooser {
  const { isSmall, rules } = space;
  const isSixDigits = rules.repeats && rules.length === 6 && rules.guessSymbols.length === 10;

  return (secrets, history) => {
    if (secrets.length <= 2) return space.text(secrets[0] as number);
    if (history === "" && isSixDigits) return SIX_DIGIT_OPENING;

    // Seeded by the position, so a choice does not depend on which games came before.
    const random = seededRandom(seed + history);
    const splitter = new Splitter(space, sample(secrets, RATED_SECRETS, random));
    const tried = isSmall ? space.all() : sample(secrets, TRIED_SECRETS, random);
    return Array.from(tried, (code) => rate(space.text(code), splitter))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, CLIMBS)
      .map((start) => (isSmall ? start : climb(start, splitter, rules, random)))
      .reduce((best, next) => (next.cost < best.cost ? next : best)).guess;
  };
}

/** The less the cost, the more the feedback tells. */
function rate(guess: string, splitter: Splitter): Rated {
  const sizes = splitter.split(guess);
  const canWin = sizes[sizes.length - 1] !== 0;
  let cost = canWin ? -WIN_BONUS : 0;
  for (let outcome = 0; outcome < sizes.length; outcome++) {
    cost += COST_OF_SIZE[sizes[outcome] as number] as number;
  }
  return { guess, cost };
}

// Climbs reach guesses that cannot be the secret, and those often tell the most.
function climb(start: Rated, splitter: Splitter, rules: CodeRules, random: Random): Rated {
  let here = start;
  for (let step = 0; step < CLIMB_STEPS && here.cost > -WIN_BONUS; step++) {
    const guess = mutate(here.guess, rules.guessSymbols, random);
    if (guess === here.guess || (!rules.repeats && hasRepeats(guess))) continue;
    const next = rate(guess, splitter);
    if (next.cost <= here.cost) here = next;
  }
  return here;
}

/** One secret from each of `size` equal stretches, which covers a set more evenly than chance. */
function sample(secrets: SecretSet, size: number, random: Random): SecretSet {
  if (secrets.length <= size) return secrets;
  return new Int32Array(size).map((_, stretch) => {
    const from = Math.floor((stretch * secrets.length) / size);
    const to = Math.floor(((stretch + 1) * secrets.length) / size);
    return secrets[from + randomBelow(random, to - from)] as number;
  });
}

/** Changes a symbol, copies one over another, or swaps two. */
function mutate(guess: string, symbols: string, random: Random): string {
  const code = [...guess];
  const [here, there] = [randomBelow(random, code.length), randomBelow(random, code.length)];
  const kind = randomBelow(random, 3);
  code[here] =
    kind === 0 ? symbols.charAt(randomBelow(random, symbols.length)) : guess.charAt(there);
  if (kind === 2) code[there] = guess.charAt(here);
  return code.join("");
}
