import type { CodeSpace } from "../skill/code-space.ts";
import type { Chooser } from "./decision-tree.ts";
import { Splitter } from "./splitter.ts";

/** Knuth's minimax: the smallest worst case; on ties a possible secret, then the lowest code. */
export function knuth(space: CodeSpace): Chooser {
  const guesses = Array.from(space.everything, (code) => space.text(code));
  return (secrets) => {
    const possible = new Set(secrets);
    const splitter = new Splitter(space, secrets);
    const costs = guesses.map(
      (guess, code) => 2 * largest(splitter.split(guess)) + (possible.has(code) ? 0 : 1),
    );
    return space.text(costs.indexOf(Math.min(...costs)));
  };
}

function largest(sizes: Int32Array): number {
  let most = 0;
  for (let index = 0; index < sizes.length; index++) most = Math.max(most, sizes[index] as number);
  return most;
}
