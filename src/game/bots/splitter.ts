import type { CodeSpace, SecretSet } from "../skill/code-space.ts";

/**
 * Counts how a guess would split one set of secrets, for bots that try thousands of guesses on it.
 *
 * An outcome is a sum of terms that each depend on one symbol of the guess: one for its place, and
 * one for being that symbol's nth copy. So each possible term is laid out in advance as a column
 * with a byte a secret, and a guess adds its columns up, four secrets to a 32-bit word.
 */
export class Splitter {
  readonly #symbols: string;
  readonly #length: number;
  readonly #secrets: number;
  readonly #wordsPerColumn: number;
  readonly #columns: Int32Array;
  readonly #sums: Int32Array;
  readonly #outcomes: Uint8Array;
  readonly #sizes: Int32Array;

  constructor(space: CodeSpace, secrets: SecretSet) {
    const { guessSymbols, length, feedback } = space.rules;
    this.#symbols = guessSymbols;
    this.#length = length;
    this.#secrets = secrets.length;
    this.#wordsPerColumn = Math.ceil(secrets.length / 4);
    this.#columns = new Int32Array(2 * length * guessSymbols.length * this.#wordsPerColumn);
    this.#sums = new Int32Array(this.#wordsPerColumn);
    this.#outcomes = new Uint8Array(this.#sums.buffer);
    this.#sizes = new Int32Array(space.winningOutcome + 1);

    const bytes = new Uint8Array(this.#columns.buffer);
    secrets.forEach((secret, index) => {
      const code = space.text(secret);
      for (let place = 0; place < length; place++) {
        if (feedback === "counts") {
          bytes[4 * this.#placeColumn(code.charAt(place), place) + index] = length;
          bytes[4 * this.#copyColumn(code, place) + index] = 1;
          continue;
        }
        for (const symbol of code) {
          const peg = symbol === code[place] ? 2 : 1;
          bytes[4 * this.#placeColumn(symbol, place) + index] = peg * 3 ** (length - 1 - place);
        }
      }
    });
  }

  /** How many secrets give each outcome. The next call reuses the array. */
  split(guess: string): Int32Array {
    const columns = this.#columns;
    const sums = this.#sums.fill(0);
    for (let place = 0; place < guess.length; place++) {
      const byPlace = this.#placeColumn(guess.charAt(place), place);
      const byCopy = this.#copyColumn(guess, place);
      for (let word = 0; word < sums.length; word++) {
        (sums[word] as number) +=
          (columns[byPlace + word] as number) + (columns[byCopy + word] as number);
      }
    }
    const outcomes = this.#outcomes;
    const sizes = this.#sizes.fill(0);
    for (let index = this.#secrets - 1; index >= 0; index--) {
      (sizes[outcomes[index] as number] as number)++;
    }
    return sizes;
  }

  #placeColumn(symbol: string, place: number): number {
    return (place * this.#symbols.length + this.#symbols.indexOf(symbol)) * this.#wordsPerColumn;
  }

  #copyColumn(code: string, place: number): number {
    let copy = 0;
    for (let before = 0; before < place; before++) {
      if (code.charCodeAt(before) === code.charCodeAt(place)) copy++;
    }
    return this.#placeColumn(code.charAt(place), this.#length + copy);
  }
}
