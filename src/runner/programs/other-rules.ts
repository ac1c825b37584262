// A sound program that was written for other rules should be told so, and not that it has a bug.
import { findFault } from "../../game/rules/codes.ts";
import { MAX_SECRETS, rulesOf, type Variant } from "../../game/rules/variants.ts";
import type { EndedGame } from "../../referee/results.ts";

/** Fewer wins, or fewer losses, than this may fit other rules by chance. */
const LEAST_GAMES = 2;
/** Spelled out these have another cap or other guesses, but a program for one plays the other. */
const BETTER_KNOWN: Partial<Record<string, string>> = { "4x6": "classic", "6x9": "nonzero" };

export function describeOtherRules({ name, length, secretSymbols, repeats }: Variant): string {
  const secrets = `${length} from ${secretSymbols.length} symbols${repeats ? "" : ", with no repeats"}`;
  return `It fits other rules: --variant ${name} has secrets of ${secrets}`;
}

/** Narrower rules that allow every guess that it made, and exclude every secret that it lost on. */
export function rulesThatFit(variant: Variant, games: readonly EndedGame[]): Variant | undefined {
  const lost = games.filter(({ fault }) => fault);
  return lost.length < LEAST_GAMES ? undefined : narrowestRules(variant, games);
}

/** The game in which any code of this length is a valid guess, or as near as the limits allow. */
export function widestRules(length: number): Variant | undefined {
  const symbols = [10, 9, 8, 7, 6, 5, 4, 3].find((count) => count ** length <= MAX_SECRETS);
  return symbols && length >= 2 && length <= 10 ? rulesOf(`${length}x${symbols}`) : undefined;
}

/** Plays, under the widest rules, a secret for each symbol that it has yet to use, and two with repeats. */
export async function probeRules(
  widest: Variant,
  played: readonly EndedGame[],
  play: (secrets: readonly string[]) => Promise<readonly EndedGame[]>,
): Promise<Variant | undefined> {
  const { example } = widest;
  const games = [...played];
  if (games.length === 0) games.push(...(await play([example, [...example].reverse().join("")])));
  for (const symbol of widest.secretSymbols) {
    if (!symbolsIn(games).includes(symbol))
      games.push(...(await play([symbol + example.slice(1)])));
  }
  games.push(...(await play([`2${example.slice(1)}`, `${example.slice(0, -1)}1`])));
  return narrowestRules(widest, games);
}

function narrowestRules(variant: Variant, games: readonly EndedGame[]): Variant | undefined {
  const used = symbolsIn(games);
  const lost = games.filter(({ fault }) => fault).map(({ secret }) => secret);
  const isRange = variant.symbolNoun === "digit" && variant.guessSymbols.includes(used);
  if (!isRange || used.length < 2 || games.length - lost.length < LEAST_GAMES) return undefined;

  const noRepeats = { ...variant, guessSymbols: used, repeats: false };
  const unexplained = lost.filter((secret) => findFault(noRepeats, secret)?.kind !== "symbol");
  const isDistinct = !variant.repeats || unexplained.length > 0;
  const guesses = games.flatMap(({ moves }) => moves.map(({ guess }) => guess));
  if (isDistinct && guesses.some((guess) => findFault(noRepeats, guess))) return undefined;
  if (unexplained.some((secret) => !findFault(noRepeats, secret))) return undefined;
  const name = `${variant.length}x${used.length}${isDistinct ? "-distinct" : ""}`;
  return rulesOf(BETTER_KNOWN[name] ?? name);
}

function symbolsIn(games: readonly EndedGame[]): string {
  const symbols = games.flatMap(({ moves }) => moves.flatMap(({ guess }) => [...guess]));
  return [...new Set(symbols)].sort().join("");
}
