import type { Move } from "../../game/rules/feedback.ts";

/** A move as `match_games.moves` stores it. The `guesses` view reads it by position. */
export type PackedMove = [guess: string, right: number, wrong: number, ms: number, pegs?: string];

export interface TimedMove extends Move {
  readonly elapsedMs: number;
}

export function packMoves(moves: readonly Move[], turnMs: readonly number[]): PackedMove[] {
  return moves.map(({ guess, right, wrong, pegs }, index) => {
    const ms = turnMs[index] ?? 0;
    return pegs ? [guess, right, wrong, ms, pegs] : [guess, right, wrong, ms];
  });
}

export function unpackMoves(moves: readonly PackedMove[]): TimedMove[] {
  return moves.map(([guess, right, wrong, elapsedMs, pegs]) => ({
    guess,
    right,
    wrong,
    pegs,
    elapsedMs,
  }));
}
