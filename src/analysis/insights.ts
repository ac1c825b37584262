import { allCodes } from "../rules/codes.ts";
import { fitsMove, type Move } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";

export interface Insight {
  /** Secrets that were still possible when the guess was made. */
  readonly possible: number;
  /** The first turn whose feedback had already ruled the guess out. */
  readonly contradicts: number | null;
}

/** One insight a move. The first few can each take a moment, so they are given as they come. */
export function* analyse(variant: Variant, moves: readonly Move[]): Generator<Insight> {
  let secrets = allCodes(variant);
  for (const [index, move] of moves.entries()) {
    const clash = moves.slice(0, index).findIndex((past) => !fitsMove(variant, move.guess, past));
    yield { possible: secrets.length, contradicts: clash < 0 ? null : clash + 1 };
    secrets = secrets.filter((secret) => fitsMove(variant, secret, move));
  }
}
