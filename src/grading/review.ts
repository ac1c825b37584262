// What one entry's games say about it.
import { firstContradiction, houseBot } from "../game/analysis/insights.ts";
import { type Lesson, lessonOf } from "../game/analysis/lesson.ts";
import { findTurnCosts, type TurnCosts } from "../game/analysis/turn-costs.ts";
import { figuresOf } from "../game/ranking/figures.ts";
import { bestPossible } from "../game/rules/best-possible.ts";
import type { Variant } from "../game/rules/variants.ts";
import { plural } from "../game/rules/words.ts";
import type { Entry, JudgedGame } from "./entry.ts";
import { findPattern } from "./patterns.ts";
import { type Scored, tallyOf } from "./scoring.ts";

export interface Review extends Scored {
  /** How far an exact score is from the best that any bot can have, where that is published. */
  readonly overBest: number | undefined;
  readonly failures: readonly JudgedGame[];
  readonly pattern: string | undefined;
  /** How many games hold a guess that earlier feedback had ruled out, and the first of them. */
  readonly contradictions: number;
  readonly contradicting: Replayed | undefined;
  readonly turnCosts: TurnCosts;
  /** Worst first. */
  readonly worst: readonly Replayed[];
}

export type Replayed = JudgedGame & { readonly lesson: Lesson };

const CAUSES = {
  crash: "crashed",
  timeout: "timed out",
  no_code: "stopped guessing",
  contradiction: "found no code that fits",
  out_of_guesses: "ran out of guesses",
};

const WORST_GAMES = 3;

export function review(
  variant: Variant,
  { games, isExact }: Pick<Entry, "games" | "isExact">,
): Review {
  const tally = tallyOf(variant, games, isExact);
  const best = bestPossible(variant);
  const house = houseBot(variant);
  const replayed = (game: JudgedGame): Replayed => ({
    ...game,
    lesson: lessonOf(variant, game.moves, house),
  });
  const contradicting = games.filter(({ moves }) =>
    moves.some(({ guess }, turn) => firstContradiction(variant, moves.slice(0, turn), guess)),
  );
  const failures = games.filter(({ fault }) => fault);
  const outcomes = games.map(({ secret, fault }) => ({ secret, failed: fault !== undefined }));
  return {
    ...figuresOf(tally),
    ...tally,
    overBest: best && tally.exactScore ? Math.max(0, tally.exactScore - best.mean) : undefined,
    failures,
    pattern: findPattern(variant, outcomes),
    contradictions: contradicting.length,
    contradicting: contradicting[0] && replayed(contradicting[0]),
    turnCosts: findTurnCosts(
      variant,
      games.map(({ secret, moves }) => ({ secret, guesses: moves.map(({ guess }) => guess) })),
    ),
    worst: games
      .filter(({ moves }) => moves.length > 0)
      .sort((a, b) => Number(!!b.fault) - Number(!!a.fault) || b.moves.length - a.moves.length)
      .slice(0, WORST_GAMES)
      .map(replayed),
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
