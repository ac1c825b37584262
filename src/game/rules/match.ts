import { feedbackFor, type Move } from "./feedback.ts";
import type { Variant } from "./variants.ts";

export const MAX_MATCH_GAMES = 1000;
export const GAME_STATUSES = ["live", "won", "lost", "resigned", "expired"] as const;
export const MATCH_STATUSES = ["live", "finished", "resigned", "expired"] as const;

export type GameStatus = (typeof GAME_STATUSES)[number];
export type MatchStatus = (typeof MATCH_STATUSES)[number];

/**
 * Games played in step under one ID; a single game is a match of one. Objects store this shape, with
 * the variant as its name, so a change to it must still read the old one. Feedback is recomputed, not kept,
 * which holds the largest match far below the 2 MB limit on a stored value.
 */
export interface Match {
  readonly id: string;
  readonly player: string;
  readonly variant: Variant;
  readonly event: string | null;
  readonly practice: boolean;
  /** Whether the player chose the secrets, which leaves no luck to measure. */
  readonly chosen?: boolean;
  /** Of the hand-in that plays it, if one does. */
  readonly sha256?: string;
  readonly startedAt: number;
  readonly expiresAt: number;
  /** When each turn was played, in milliseconds from the start. */
  readonly turnMs: readonly number[];
  readonly games: readonly Game[];
  /** Set when the whole match is cut short; it ends every game that was still live. */
  readonly stop?: { readonly status: "resigned" | "expired"; readonly elapsedMs: number };
}

export interface Game {
  readonly secret: string;
  /** Every guess so far, end to end. */
  readonly guesses: string;
  /** Given up alone, in the turn after its last guess. */
  readonly resigned?: true;
}

export function guessCount(game: Game): number {
  return game.guesses.length / game.secret.length;
}

/** The guess of a turn, counted from 1. */
export function guessAt(game: Game, turn: number): string | undefined {
  const { length } = game.secret;
  return game.guesses.slice((turn - 1) * length, turn * length) || undefined;
}

export function guessesOf(game: Game): string[] {
  return Array.from({ length: guessCount(game) }, (_, index) => guessAt(game, index + 1) ?? "");
}

/** Without any that was answered after an early close. */
export function countedGuessesOf(match: Match, game: Game): string[] {
  return guessesOf(game).filter((_, index) => !isAfterStop(match, index + 1));
}

/** A turn can be answered before the news of an early close arrives. It is kept, but never counts. */
function isAfterStop({ stop, turnMs }: Match, turn: number): boolean {
  return stop !== undefined && (turnMs[turn - 1] ?? 0) > stop.elapsedMs;
}

export function movesOf({ variant }: Match, game: Game): Move[] {
  return guessesOf(game).map((guess) => ({ guess, ...feedbackFor(variant, game.secret, guess) }));
}

/** How a game ended by its own moves, if it did. */
function ownEnding(match: Match, game: Game): GameStatus | undefined {
  if (isAfterStop(match, lastTurn(game))) return undefined;
  if (game.guesses.endsWith(game.secret)) return "won";
  if (guessCount(game) >= match.variant.guessCap) return "lost";
  return game.resigned && "resigned";
}

export function gameStatus(match: Match, game: Game): GameStatus {
  return ownEnding(match, game) ?? match.stop?.status ?? "live";
}

/** The turn in which a game ended by its own moves; Infinity if it has not. */
export function endingTurn(match: Match, game: Game): number {
  if (!ownEnding(match, game)) return Number.POSITIVE_INFINITY;
  return lastTurn(game);
}

function lastTurn(game: Game): number {
  return guessCount(game) + (game.resigned ? 1 : 0);
}

/** How long a game lasted; null while it is live. */
export function gameElapsedMs(match: Match, game: Game): number | null {
  return match.turnMs[endingTurn(match, game) - 1] ?? match.stop?.elapsedMs ?? null;
}

/** Any ending but a win scores the worst, so walking away never pays. Null while live. */
export function gameScore(match: Match, game: Game): number | null {
  const { worstScore } = match.variant;
  const status = gameStatus(match, game);
  if (status === "live") return null;
  return status === "won" ? Math.min(guessCount(game), worstScore) : worstScore;
}

export function matchStatus(match: Match): MatchStatus {
  if (match.stop) return match.stop.status;
  return match.games.every((game) => ownEnding(match, game)) ? "finished" : "live";
}

export function isLive(match: Match): boolean {
  return matchStatus(match) === "live";
}

/** When the match last changed, which is its end once it is over. */
export function lastChangeAt(match: Match): number {
  return match.startedAt + (match.stop?.elapsedMs ?? match.turnMs.at(-1) ?? 0);
}
