import { Refusal } from "../rules/refusal.ts";
import type { Variant } from "../rules/variants.ts";
import { codeSpace } from "../skill/code-space.ts";
import type { Bot } from "./bot.ts";
import { treeBot } from "./decision-tree.ts";
import { entropy } from "./entropy.ts";
import { knuth } from "./knuth.ts";
import { randomBot } from "./random.ts";

export const STRATEGIES = ["random", "knuth", "entropy"] as const;

export type Strategy = (typeof STRATEGIES)[number];

const LONGEST_KNUTH_CODE = 4;

export function createBot(strategy: Strategy, variant: Variant, seed: string): Bot {
  if (strategy === "knuth" && variant.length > LONGEST_KNUTH_CODE) {
    throw new Refusal(
      "invalid_request",
      `knuth weighs every guess against every secret, which would take hours on ${variant.name}; use --variant classic or colors, or --strategy entropy`,
    );
  }
  const space = codeSpace(variant);
  if (strategy === "random") return randomBot(space, seed);
  return treeBot(space, strategy === "knuth" ? knuth(space) : entropy(space, seed));
}
