import { createHash, randomBytes } from "node:crypto";
import { drawSecret } from "../../game/rules/codes.ts";
import type { Variant } from "../../game/rules/variants.ts";

/** A seed of 128 bits from the secure generator, too long for a program to search. */
export function newSeed(): string {
  return randomBytes(16).toString("hex");
}

/** Deals a seed's secrets, one a call. Each `round` of the same seed has secrets of its own. */
export function dealer(variant: Variant, seed: string, round = ""): () => string {
  const key = seed.toLowerCase() + round;
  let counter = 0;
  // SHA-256 of a counter, so that one secret tells nothing about the next.
  const random = (): number =>
    createHash("sha256").update(`${key}:${counter++}`).digest().readUInt32BE();
  return () => drawSecret(variant, random);
}
