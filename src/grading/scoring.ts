import { type Figures, type Scores, Z_95 } from "../game/ranking/figures.ts";
import type { Standing } from "../game/ranking/standings.ts";
import { type RankedBoard, rankBoard } from "../game/ranking/verdict.ts";
import type { Variant } from "../game/rules/variants.ts";
import {
  addGames,
  type EndedGame,
  NO_RESULTS,
  reportPlayed,
  tallyWithoutLuck,
} from "../referee/results.ts";

export type Scored = Scores & Figures;

/** Everyone plays the same games and all are over, as in an event that has closed. */
export function rankRound(variant: Variant, tallies: ReadonlyMap<string, Scores>): RankedBoard {
  const totals = [...tallies].map(([player, tally]) => ({
    ...tally,
    ...{ player, variant: variant.name, event: null, started: tally.games, live: 0, held: 0 },
  }));
  const games = (totals.find(({ exactScore }) => !exactScore) ?? totals[0])?.games ?? 0;
  return rankBoard(totals, { rankBy: "skill", event: { games, phase: "closed" } });
}

export function tallyOf(variant: Variant, games: readonly EndedGame[], isExact = false): Scores {
  if (isExact) {
    const tally = tallyWithoutLuck(variant, games);
    return { ...tally, exactScore: tally.scoreSum / tally.games };
  }
  return addGames(NO_RESULTS, variant, reportPlayed(variant, games)).tally;
}

/** Standard errors by which a gap must pass the bar, to do so in four runs out of five. */
const Z_80 = 0.84;

/** About how many games each would part two intervals, if the gap between them is as it looks. */
export function gamesToTell(leader: Standing, rival: Standing): number {
  // A run with `--games` samples an exact entry too, which will then be about as unsure as the other.
  const sampled = leader.exact ? rival : leader;
  const [ours = 0, theirs = 0] = [sampled, rival.exact ? leader : rival].map(
    ({ skill, skillHigh }) => ((skillHigh ?? skill) - skill) / Z_95,
  );
  const needed = Z_95 * (ours + theirs) + Z_80 * Math.hypot(ours, theirs);
  return Number((sampled.games * (needed / (rival.skill - leader.skill)) ** 2).toPrecision(2));
}
