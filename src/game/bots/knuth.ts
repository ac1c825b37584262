import type { CodeSpace } from "../skill/code-space.ts";
import type { Chooser } from "./decision-tree.ts";
import { Splitter } from "./splitter.ts";

/** Knuth's minimax: the smallest worst case; on ties a possible secret, then the lowest code. */
export function knuth(space: CodeSpace): Chooser {
  const codes = space.all();
  const guesses = Array.from(codes, (code) => space.text(code));
  return (secrets) => {
    const possible = new Set(secrets);
    const splitter = new Splitter(space, secrets);
    const costs = guesses.map(
      (guess, index) =>
        2 * largest(splitter.split(guess)) + (possible.has(codes[index] as number) ? 0 : 1),
    );
    return guesses[costs.indexOf(Math.min(...costs))] as string;
  };
}

function largest(sizes: Int32Array): number {
  let most = 0;
  for (let index = 0; index < sizes.length; index++) most = Math.max(most, sizes[index] as number);
  return most;
}
