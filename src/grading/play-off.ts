// A play-off's size is fixed before it starts, and its games alone decide. Adding them to the
// first round's, or playing on until someone leads, would turn luck into verdicts.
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
