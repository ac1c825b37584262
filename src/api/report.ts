import {
  gameElapsedMs,
  gameScore,
  gameStatus,
  isLive,
  lastChangeAt,
  type Match,
  matchStatus,
  movesOf,
} from "../game/rules/match.ts";
import { isoTime } from "../game/rules/time.ts";
import { LUCK_UNITS } from "../game/skill/luck.ts";
import type { GameReport, MatchReport } from "./matches.ts";

/** Each game's luck in LUCK_UNITS, as far as it is known. */
export type MatchLuck = readonly (number | null)[];

export function luckInGuesses(units: number | null | undefined): number | null {
  return typeof units === "number" ? units / LUCK_UNITS : null;
}

export function reportGames(match: Match, luck: MatchLuck = []): GameReport[] {
  return match.games.map((game, index) => {
    const status = gameStatus(match, game);
    return {
      number: index + 1,
      status,
      secret: status === "live" ? null : game.secret,
      score: gameScore(match, game),
      elapsedMs: gameElapsedMs(match, game),
      moves: movesOf(match, game),
      luck: luckInGuesses(luck[index]),
    };
  });
}

export function reportMatch(match: Match, luck: MatchLuck = []): MatchReport {
  const results = reportGames(match, luck);
  const { length, secretSymbols: symbols, repeats } = match.variant;
  return {
    id: match.id,
    player: match.player,
    variant: match.variant.name,
    event: match.event,
    practice: match.practice,
    status: matchStatus(match),
    games: results.length,
    turn: match.turnMs.length,
    remaining: results.filter((game) => game.status === "live").length,
    startedAt: isoTime(match.startedAt),
    expiresAt: isoTime(match.expiresAt),
    endedAt: isLive(match) ? null : isoTime(lastChangeAt(match)),
    turnMs: [...match.turnMs],
    results,
    rules: { length, symbols, repeats },
    sha256: match.sha256 ?? null,
  };
}
