import { createHash, randomBytes } from "node:crypto";
import { drawSecret } from "../../game/rules/codes.ts";
import { type Random, seededRandom } from "../../game/rules/random.ts";
import type { Variant } from "../../game/rules/variants.ts";

const LONG_SEED = /^long-[0-9a-f]{32}$/i;

/** A seed of 128 bits from the secure generator, too long for a program to search. */
export function newSeed(): string {
  return `long-${randomBytes(16).toString("hex")}`;
}

/** Deals a seed's secrets, one a call. Each `round` of the same seed has secrets of its own. */
export function dealer(variant: Variant, seed: string, round = ""): () => string {
  // Any other seed keeps the small generator, and so the secrets that it has always given.
  const random = LONG_SEED.test(seed)
    ? hashedRandom(seed.toLowerCase() + round)
    : seededRandom(seed + round);
  return () => drawSecret(variant, random);
}

/** SHA-256 of a counter, so that one secret tells nothing about the next. */
function hashedRandom(key: string): Random {
  let counter = 0;
  return () => createHash("sha256").update(`${key}:${counter++}`).digest().readUInt32BE();
}
