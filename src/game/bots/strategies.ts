import { Refusal } from "../rules/refusal.ts";
import type { Variant } from "../rules/variants.ts";
import { withCommas } from "../rules/words.ts";
import { codeSpace, MOST_SMALL_SECRETS } from "../skill/code-space.ts";
import type { Bot } from "./bot.ts";
import { treeBot } from "./decision-tree.ts";
import { entropy } from "./entropy.ts";
import { knuth } from "./knuth.ts";
import { randomBot } from "./random.ts";

export const STRATEGIES = ["random", "knuth", "entropy"] as const;

export type Strategy = (typeof STRATEGIES)[number];

export function createBot(strategy: Strategy, variant: Variant, seed: string): Bot {
  const space = codeSpace(variant);
  if (strategy === "knuth" && !space.isSmall) {
    throw new Refusal(
      "invalid_request",
      `knuth weighs every guess against every secret, so it plays only games of up to ${withCommas(MOST_SMALL_SECRETS)} secrets, such as classic; for ${variant.name}, use --strategy entropy`,
    );
  }
  if (strategy === "random") return randomBot(space, seed);
  return treeBot(space, strategy === "knuth" ? knuth(space) : entropy(space, seed));
}
