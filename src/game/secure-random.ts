import type { Random } from "./rules/random.ts";

// Filled in blocks, because a match of 1,000 games takes 6,000 draws.
const pool = new Uint32Array(256);
let unused = 0;

/** The platform's secure generator: the source of every secret, ID and key. */
export const secureRandom: Random = () => {
  if (unused === 0) unused = crypto.getRandomValues(pool).length;
  return pool[--unused] as number;
};
