// A dialect's symbols are a list: what the program prints for each symbol of the variant. A game is
// the same under any renaming, so a letter or a colour can be given a symbol when it is first met.
import type { Variant } from "../../game/rules/variants.ts";

/** These stand in the list for symbols that have not been met yet. */
export const SOME_LETTER = "<letter>";
export const SOME_COLOR = "<color>";

const COLOR_WORDS = new Set(
  `red green blue yellow orange purple violet pink white black brown grey gray cyan magenta gold
  silver teal lime indigo maroon navy olive aqua turquoise beige tan crimson fuchsia amber peach
  lavender lilac mauve plum scarlet ruby emerald sky mint coral salmon cream ivory bronze copper
  blank empty rouge vert bleu jaune blanc noir rose marron gris rot grün gruen blau gelb weiß weiss
  schwarz braun lila rosa grau rojo verde azul amarillo naranja morado blanco negro rosso blu giallo
  bianco nero viola arancione rood groen blauw geel oranje paars wit zwart vermelho amarelo laranja
  roxo branco preto grn yel org pur wht blk`.split(/\s+/),
);

/** The variant's symbols in the order of the list: those that a secret can hold come first. */
function slotsOf({ secretSymbols, guessSymbols }: Variant): string[] {
  return [...new Set(secretSymbols + guessSymbols)];
}

export function ownSymbols(variant: Variant): string[] {
  return slotsOf(variant).map((symbol) => symbol.toLowerCase());
}

/** The other ways in which programs write a code. */
export function otherSymbols(variant: Variant): string[][] {
  const { length } = variant.secretSymbols;
  const kinds = [String, (index: number) => String(index + 1), () => SOME_COLOR, () => SOME_LETTER];
  return kinds.map((symbol) => Array.from({ length }, (_, index) => symbol(index)));
}

/** Every symbol of the same kind as these. */
export function widerSymbols([first = ""]: readonly string[]): string[] {
  if (/\d/.test(first)) return [..."0123456789"];
  return [first === SOME_LETTER || /^\p{L}$/u.test(first) ? SOME_LETTER : SOME_COLOR];
}

export function isSymbol(symbols: readonly string[], token: string): boolean {
  if (symbols.includes(token)) return true;
  if (symbols.includes(SOME_LETTER)) return /^\p{L}$/u.test(token);
  const hue = token.replace(/^(light|dark)/, "");
  const isColor = COLOR_WORDS.has(hue) || /^\p{Extended_Pictographic}$/u.test(token);
  return isColor && symbols.includes(SOME_COLOR);
}

/** The code that these tokens spell, with the list that now knows them all, if it has room. */
export function translate(
  variant: Variant,
  known: readonly string[],
  tokens: readonly string[],
): { code: string; symbols: string[] } | undefined {
  const slots = slotsOf(variant);
  const symbols = [...known];
  const isFree = (symbol?: string): boolean => symbol === SOME_LETTER || symbol === SOME_COLOR;
  for (const token of tokens) {
    if (symbols.includes(token)) continue;
    const byInitial = slots.indexOf(token.charAt(0).toUpperCase());
    const slot = isFree(symbols[byInitial]) ? byInitial : symbols.findIndex(isFree);
    if (slot < 0) return undefined;
    symbols[slot] = token;
  }
  return { code: tokens.map((token) => slots[symbols.indexOf(token)]).join(""), symbols };
}
