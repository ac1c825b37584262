import type { Variant } from "../../game/rules/variants.ts";
import type { Dialect } from "../programs/program.ts";
import { findMentions, isListed, type Mention } from "./mentions.ts";
import { concludes, isAt, placeOf, promptOf, rate, surroundingsOf } from "./places.ts";
import { translate, widerSymbols } from "./symbols.ts";

/** A code in a turn's output, and how it stands there. */
interface Reading {
  readonly code: string;
  /** The dialect's symbols, with any that this code is the first to use. */
  readonly symbols: readonly string[];
  readonly place: string;
  readonly rating: number;
  /** The place is one where this program puts its guess. */
  readonly isUsual: boolean;
  /** It has not been guessed in this game. */
  readonly isNew: boolean;
  /** It stands inside a list of codes, and not at one of its ends. */
  readonly isListed: boolean;
  readonly mention: Mention;
}

export interface Guess extends Reading {
  /** The places of the other new codes in the same output. */
  readonly rivals: readonly string[];
  readonly prompt: string;
  /** Its symbols as printed, without brackets or commas. */
  readonly text: string;
}

/** Of a long list of codes, only the two ends can hold the guess. */
const MENTIONS_AT_EACH_END = 30;

/** Finds each guess of one game among banners, counts and prompts. */
export class GuessReader {
  readonly guesses: Guess[] = [];

  constructor(
    private readonly variant: Variant,
    private readonly dialect: Dialect,
  ) {}

  get symbols(): readonly string[] {
    return this.guesses.at(-1)?.symbols ?? this.dialect.symbols;
  }

  /**
   * The guess in a turn's output. A code already guessed counts only in its usual place. In a
   * program's last words, the code that it calls the secret beats any other.
   */
  find(output: string, hasEnded = false): Guess | undefined {
    const whole = this.#read(output, findMentions(output, this.variant.length, this.symbols));
    const isPlain = whole.some(({ isUsual, isNew, rating }) => isUsual || (isNew && rating > 0));
    const short = isPlain ? [] : this.#read(output, this.#unpadded(output));
    const readings = [
      ...whole.filter(({ isNew, isUsual }) => isNew || isUsual),
      ...short.filter(({ isUsual, rating }) => isUsual && rating > 0),
    ];
    const isVerdict = ({ isNew, rating, mention }: Reading): boolean =>
      hasEnded && isNew && rating > 0 && concludes(surroundingsOf(output, mention));
    const ranked = readings.toSorted(byLikelihood);
    const best = ranked.findLast(isVerdict) ?? ranked.at(-1);
    if (!best) return undefined;
    const rivals = readings.filter(({ isNew, code }) => isNew && code !== best.code);
    const prompt = promptOf(output, best.mention);
    const text = output.slice(best.mention.start, best.mention.end).replace(/[\s,'"|]+/g, " ");
    return { ...best, rivals: rivals.map(({ place }) => place), prompt, text };
  }

  /** What stands in the guess's usual place, if that is written with symbols of another game. */
  findForeign(output: string): string | undefined {
    const symbols = [...this.symbols, ...widerSymbols(this.symbols)];
    const foreign = findMentions(output, this.variant.length, symbols).findLast(
      (mention) =>
        this.#isUsual(output, mention) && !translate(this.variant, this.symbols, mention.tokens),
    );
    return foreign && output.slice(foreign.start, foreign.end);
  }

  #read(output: string, mentions: Mention[]): Reading[] {
    mentions.splice(MENTIONS_AT_EACH_END, mentions.length - 2 * MENTIONS_AT_EACH_END);
    return mentions.flatMap((mention, index) => {
      const translation = translate(this.variant, this.symbols, mention.tokens);
      const surroundings = surroundingsOf(output, mention);
      if (!translation || this.dialect.ignore.some((place) => isAt(surroundings, place))) return [];
      return {
        ...translation,
        place: placeOf(surroundings),
        rating: rate(surroundings),
        isUsual: this.#isUsual(output, mention),
        isNew: this.guesses.every(({ code }) => code !== translation.code),
        isListed: isListed(output, mentions, index),
        mention,
      };
    });
  }

  #isUsual(output: string, mention: Mention): boolean {
    const surroundings = surroundingsOf(output, mention);
    const places = [...this.dialect.guess, ...this.guesses.map(({ place }) => place)];
    return places.some((place) => isAt(surroundings, place));
  }

  /** A program that keeps its code as a number prints 001234 as 1234. */
  #unpadded(output: string): Mention[] {
    const { length } = this.variant;
    if (!this.symbols.includes("0")) return [];
    return [...output.matchAll(new RegExp(`(?<![\\d.])\\d{1,${length - 1}}(?!\\d)`, "g"))].map(
      ({ 0: digits, index: start }) => ({
        tokens: [...digits.padStart(length, "0")],
        start,
        end: start + digits.length,
      }),
    );
  }
}

/** From the least likely guess to the most. Of equals, the later is the more likely. */
function byLikelihood(a: Reading, b: Reading): number {
  return (
    Number(a.isNew) - Number(b.isNew) ||
    Number(a.isUsual) - Number(b.isUsual) ||
    a.rating - b.rating ||
    Number(b.isListed) - Number(a.isListed) ||
    a.mention.end - b.mention.end
  );
}
