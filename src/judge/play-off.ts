// A play-off's size is fixed before it starts, and its games alone decide. Adding them to the
// first round's, or playing on until someone leads, would turn luck into verdicts.
import type { Standing } from "../game/ranking/standings.ts";
import type { RankedBoard } from "../game/ranking/verdict.ts";

export const FIRST_ROUND_GAMES = 100;

export interface PlayOff {
  readonly names: readonly string[];
  readonly games: number;
}

/** The leader, down to the last entry that luck could have kept behind it. */
export function planPlayOff({ standings, verdict }: RankedBoard): PlayOff | undefined {
  if (verdict.kind !== "close") return undefined;
  const high = verdict.leader.skillHigh ?? Number.POSITIVE_INFINITY;
  const last = standings.findLastIndex(({ skillLow }) => (skillLow ?? 0) <= high);
  const names = standings.slice(0, last + 1).map(({ player }) => player);
  return { names, games: names.length === 2 ? 400 : 200 };
}

/** The first round's figures, in the final order and with the final ranks. */
export function finalStandings(first: RankedBoard, playOff?: RankedBoard): Standing[] {
  const ranks = new Map(playOff?.standings.map(({ player, rank }) => [player, rank]));
  return first.standings
    .map((row) => ({ ...row, rank: ranks.get(row.player) ?? row.rank }))
    .sort((a, b) => a.rank - b.rank);
}
