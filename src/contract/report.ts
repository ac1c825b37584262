import type { Move } from "../rules/feedback.ts";
import {
  type GameStatus,
  gameElapsedMs,
  gameScore,
  gameStatus,
  isLive,
  lastChangeAt,
  type Match,
  type MatchStatus,
  matchStatus,
  movesOf,
} from "../rules/match.ts";
import { isoTime } from "../rules/time.ts";
import type { VariantName } from "../rules/variants.ts";

/** What the holder of a match's ID may know: everything but a live game's secret. */
export interface MatchReport {
  readonly id: string;
  /** Null once the match of a hidden player is in history. */
  readonly player: string | null;
  readonly variant: VariantName;
  readonly event: string | null;
  readonly practice: boolean;
  readonly status: MatchStatus;
  readonly games: number;
  readonly turn: number;
  readonly remaining: number;
  readonly startedAt: string;
  readonly expiresAt: string;
  readonly endedAt: string | null;
  readonly turnMs: readonly number[];
  readonly results: readonly GameReport[];
}

export interface GameReport {
  readonly number: number;
  readonly status: GameStatus;
  readonly secret: string | null;
  readonly score: number | null;
  readonly elapsedMs: number | null;
  readonly moves: readonly Move[];
}

export function reportGames(match: Match): GameReport[] {
  return match.games.map((game, index) => {
    const status = gameStatus(match, game);
    return {
      number: index + 1,
      status,
      secret: status === "live" ? null : game.secret,
      score: gameScore(match, game),
      elapsedMs: gameElapsedMs(match, game),
      moves: movesOf(match, game),
    };
  });
}

export function reportMatch(match: Match): MatchReport {
  const results = reportGames(match);
  return {
    id: match.id,
    player: match.player,
    variant: match.variant,
    event: match.event,
    practice: match.practice,
    status: matchStatus(match),
    games: results.length,
    turn: match.turnMs.length,
    remaining: results.filter((game) => game.status === "live").length,
    startedAt: isoTime(match.startedAt),
    expiresAt: isoTime(match.expiresAt),
    endedAt: isLive(match) ? null : isoTime(lastChangeAt(match)),
    turnMs: match.turnMs,
    results,
  };
}
