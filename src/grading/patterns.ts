import type { Variant } from "../game/rules/variants.ts";

export interface Outcome {
  readonly secret: string;
  readonly failed: boolean;
}

interface Trait {
  /** Completes "secrets that ...". */
  readonly words: string;
  readonly holds: (secret: string) => boolean;
}

/** The most often that failures which have nothing to do with the secret may be given a pattern. */
const FALSE_ALARMS = 0.01;

/** What the secrets of the failed games have in common, if it is beyond chance. */
export function findPattern(variant: Variant, outcomes: readonly Outcome[]): string | undefined {
  // A secret that came up twice is one piece of evidence, not two.
  const games = [...new Map(outcomes.map((game) => [game.secret, game])).values()];
  const failures = games.filter(({ failed }) => failed).length;
  const traits = traitsOf(variant);
  const [best] = traits
    .map(({ words, holds }) => {
      const group = games.filter(({ secret }) => holds(secret));
      const hits = group.filter(({ failed }) => failed).length;
      const chance = chanceOfAtLeast(hits, group.length, failures, games.length);
      return { words, size: group.length, hits, chance };
    })
    .sort((a, b) => a.chance - b.chance);
  // Every trait that is tried is another chance of a coincidence.
  if (!best || best.chance * traits.length > FALSE_ALARMS) return undefined;

  const { words, size, hits } = best;
  const rest = games.length - size;
  const inside = hits === size ? `all ${size}` : `${hits} of the ${size}`;
  return `It failed on ${inside} secrets that ${words}, and on ${failures - hits || "none"} of the other ${rest}.`;
}

/** Simplest first, since the first of equally good explanations is the one that is told. */
function traitsOf({ secretSymbols, length, symbolNoun, repeats }: Variant): Trait[] {
  const bySymbol = [...secretSymbols].flatMap((symbol): Trait[] => [
    { words: `hold ${symbol}`, holds: (secret) => secret.includes(symbol) },
    { words: `hold no ${symbol}`, holds: (secret) => !secret.includes(symbol) },
    ...Array.from({ length }, (_, place) => ({
      words:
        { 0: `start with ${symbol}`, [length - 1]: `end with ${symbol}` }[place] ??
        `have ${symbol} in place ${place + 1}`,
      holds: (secret: string) => secret[place] === symbol,
    })),
  ]);
  if (!repeats) return bySymbol;

  const byShape = Object.entries({
    [`repeat a ${symbolNoun}`]: /(.).*\1/,
    [`repeat no ${symbolNoun}`]: /^(?!.*(.).*\1)/,
    [`hold a ${symbolNoun} three times or more`]: /(.).*\1.*\1/,
    [`have the same ${symbolNoun} twice in a row`]: /(.)\1/,
  }).map(([words, shape]) => ({ words, holds: (secret: string) => shape.test(secret) }));
  const bySize = [...secretSymbols.slice(1, -1)].flatMap((symbol): Trait[] => [
    { words: `start with ${symbol} or more`, holds: (secret) => secret.charAt(0) >= symbol },
    { words: `start with ${symbol} or less`, holds: (secret) => secret.charAt(0) <= symbol },
  ]);
  return [...byShape, ...bySymbol, ...bySize];
}

/** Fisher's exact test: that `hits` or more of `failures`, spread at random, land in the group. */
function chanceOfAtLeast(hits: number, group: number, failures: number, games: number): number {
  let chance = 0;
  let term =
    logChoose(group, hits) + logChoose(games - group, failures - hits) - logChoose(games, failures);
  for (let inside = hits; inside <= Math.min(group, failures); inside++) {
    chance += Math.exp(term);
    const outside = failures - inside;
    term += Math.log(((group - inside) * outside) / ((inside + 1) * (games - group - outside + 1)));
  }
  return chance;
}

function logChoose(from: number, count: number): number {
  let sum = 0;
  for (let taken = 1; taken <= count; taken++) sum += Math.log((from - count + taken) / taken);
  return sum;
}
