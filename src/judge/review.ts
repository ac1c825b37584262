// What one entry's games say about it.
import { firstContradiction } from "../game/analysis/insights.ts";
import { findTurnCosts, type TurnCosts } from "../game/analysis/turn-costs.ts";
import { type Figures, figuresOf } from "../game/ranking/figures.ts";
import type { Tally } from "../game/ranking/tally.ts";
import type { Variant } from "../game/rules/variants.ts";
import { plural } from "../game/rules/words.ts";
import type { Fault, PlayedGame } from "../runner/programs/played-game.ts";
import { findPattern } from "./patterns.ts";
import { tallyOf } from "./scoring.ts";

export interface Review extends Figures {
  readonly tally: Tally;
  readonly failures: readonly PlayedGame[];
  readonly pattern: string | undefined;
  readonly contradictions: readonly Contradiction[];
  readonly turnCosts: TurnCosts;
  /** Worst first. */
  readonly worst: readonly PlayedGame[];
}

/** A game's first guess that the feedback to an earlier one had ruled out. Turns count from 1. */
export interface Contradiction {
  readonly game: PlayedGame;
  readonly turn: number;
  readonly earlier: number;
}

export const CAUSES: Readonly<Record<Fault["cause"], string>> = {
  crash: "crashed",
  timeout: "timed out",
  no_code: "stopped guessing",
  contradiction: "found no code that fits",
  out_of_guesses: "ran out of guesses",
};

const WORST_GAMES = 3;

export function review(variant: Variant, games: readonly PlayedGame[]): Review {
  const tally = tallyOf(variant, games);
  const failures = games.filter(({ fault }) => fault);
  const outcomes = games.map(({ secret, fault }) => ({ secret, failed: fault !== undefined }));
  return {
    ...figuresOf(tally),
    tally,
    failures,
    pattern: findPattern(variant, outcomes),
    contradictions: games.flatMap((game) => findContradiction(variant, game) ?? []),
    turnCosts: findTurnCosts(
      variant,
      games.map(({ secret, moves }) => ({ secret, guesses: moves.map(({ guess }) => guess) })),
    ),
    worst: games
      .filter(({ moves }) => moves.length > 0)
      .sort((a, b) => Number(!!b.fault) - Number(!!a.fault) || b.moves.length - a.moves.length)
      .slice(0, WORST_GAMES),
  };
}

/** Such as "It timed out in 4 games and crashed in 1 game." */
export function describeFailures({ failures }: Review): string | undefined {
  const parts = Object.entries(CAUSES).flatMap(([cause, words]) => {
    const count = failures.filter(({ fault }) => fault?.cause === cause).length;
    return count > 0 ? `${words} in ${plural(count, "game")}` : [];
  });
  return parts.length > 0 ? `It ${new Intl.ListFormat("en-GB").format(parts)}.` : undefined;
}

function findContradiction(variant: Variant, game: PlayedGame): Contradiction | undefined {
  for (const [index, { guess }] of game.moves.entries()) {
    const earlier = firstContradiction(variant, game.moves.slice(0, index), guess);
    if (earlier) return { game, turn: index + 1, earlier };
  }
  return undefined;
}
