import { normalizeCode, parseGuess } from "./codes.ts";
import { type Feedback, feedbackFor } from "./feedback.ts";
import {
  endingTurn,
  type Game,
  gameStatus,
  guessAt,
  guessCount,
  isLive,
  lastChangeAt,
  type Match,
  matchStatus,
} from "./match.ts";
import { Refusal } from "./refusal.ts";
import { plural } from "./words.ts";

export const RESIGN = "resign";

/** What a move leaves behind. A retry returns the very same `match`, so there is nothing to save. */
export interface Step<Reply> {
  readonly match: Match;
  readonly reply: Reply;
}

export interface GuessReply {
  readonly feedback: Feedback;
  readonly turn: number;
  readonly elapsedMs: number;
}

export interface TurnReply {
  readonly turn: number;
  readonly feedback: (Feedback | null)[];
  readonly remaining: number;
}

export function expireIfDue(match: Match, now: number): Match {
  if (now < match.expiresAt || !isLive(match)) return match;
  return { ...match, stop: { status: "expired", elapsedMs: match.expiresAt - match.startedAt } };
}

/** Follows an event's close. If `time` has passed, only what was played by then counts. */
export function moveExpiry(match: Match, time: number, now: number): Match {
  // An ended match has shown its secrets, so it never comes back to life.
  if (time >= match.expiresAt) return isLive(match) ? { ...match, expiresAt: time } : match;
  const shortened = { ...match, expiresAt: time };
  if (lastChangeAt(match) <= time && (!isLive(match) || now < time)) return shortened;
  return { ...shortened, stop: { status: "expired", elapsedMs: time - match.startedAt } };
}

export function resign(match: Match, now: number): Match {
  if (match.stop?.status === "resigned") return match;
  if (!isLive(match)) throw gameOver(match);
  return { ...match, stop: { status: "resigned", elapsedMs: elapsedMs(match, now) } };
}

/** One guess at a match of one, as the text protocol plays it. */
export function playGuess(
  match: Match,
  text: string,
  turn: number | undefined,
  now: number,
): Step<GuessReply> {
  const game = onlyGame(match);
  const guess = normalizeCode(text);
  if (turn !== undefined && guessAt(game, turn) === guess) return guessStep(match, turn);
  if (gameStatus(match, game) === "won" && guess === game.secret) {
    return guessStep(match, guessCount(game));
  }
  if (!isLive(match)) throw gameOver(match);

  const guesses = game.guesses + parseGuess(match.variant, guess);
  const next = match.turnMs.length + 1;
  if (turn !== undefined && turn !== next) throw wrongTurn(match, turn);
  return guessStep(advance(match, [{ ...game, guesses }], now), next);
}

/** One entry for every game: a guess, `"resign"`, or null for a game that is over. */
export function playTurn(
  match: Match,
  turn: number,
  entries: readonly unknown[],
  now: number,
): Step<TurnReply> {
  if (repeatsLastTurn(match, turn, entries)) return turnStep(match);
  if (!isLive(match)) throw gameOver(match);
  if (turn !== match.turnMs.length + 1) throw wrongTurn(match, turn);
  if (entries.length !== match.games.length) {
    throw new Refusal(
      "invalid_request",
      `guesses has length ${entries.length}, but this match has ${plural(match.games.length, "game")}; send one entry a game, with null for a game that is over`,
    );
  }
  const games = match.games.map((game, index) => playEntry(match, game, entries[index], index));
  return turnStep(advance(match, games, now));
}

function playEntry(match: Match, game: Game, entry: unknown, index: number): Game {
  const where = `guesses[${index}]: `;
  if (gameStatus(match, game) !== "live") {
    if (entry === null) return game;
    throw new Refusal("invalid_guess", `${where}this game is over; send null for it`);
  }
  if (typeof entry !== "string") {
    throw new Refusal(
      "invalid_guess",
      `${where}this game is live; send its guess as a string in quotes, or "${RESIGN}"`,
    );
  }
  if (isResignation(entry)) return { ...game, resigned: true };
  return { ...game, guesses: game.guesses + parseGuess(match.variant, entry, where) };
}

function repeatsLastTurn(match: Match, turn: number, entries: readonly unknown[]): boolean {
  if (turn !== match.turnMs.length || entries.length !== match.games.length) return false;
  return match.games.every((game, index) => {
    const entry = entries[index];
    if (endingTurn(match, game) < turn) return entry === null;
    if (typeof entry !== "string") return false;
    return game.resigned ? isResignation(entry) : normalizeCode(entry) === guessAt(game, turn);
  });
}

function isResignation(entry: string): boolean {
  return entry.trim().toLowerCase() === RESIGN;
}

function advance(match: Match, games: readonly Game[], now: number): Match {
  return { ...match, games, turnMs: [...match.turnMs, elapsedMs(match, now)] };
}

// An object can move to a machine whose clock is behind; a match's times never run backwards.
function elapsedMs(match: Match, now: number): number {
  return Math.max(now, lastChangeAt(match)) - match.startedAt;
}

function guessStep(match: Match, turn: number): Step<GuessReply> {
  const game = onlyGame(match);
  const feedback = feedbackFor(match.variant, game.secret, guessAt(game, turn) ?? "");
  return { match, reply: { feedback, turn, elapsedMs: match.turnMs[turn - 1] ?? 0 } };
}

function turnStep(match: Match): Step<TurnReply> {
  const turn = match.turnMs.length;
  const feedback = match.games.map((game) => {
    const guess = guessAt(game, turn);
    return guess ? feedbackFor(match.variant, game.secret, guess) : null;
  });
  const remaining = match.games.filter((game) => endingTurn(match, game) > turn).length;
  return { match, reply: { turn, feedback, remaining } };
}

function onlyGame(match: Match): Game {
  const [game] = match.games;
  if (game && match.games.length === 1) return game;
  throw new Refusal(
    "invalid_request",
    `this ID is a match of ${plural(match.games.length, "game")}; play it with POST /api/v1/matches/{id}/turns`,
  );
}

function wrongTurn(match: Match, turn: number): Refusal {
  const next = match.turnMs.length + 1;
  const cause = turn < next ? "has already been played" : "is not due yet";
  return new Refusal("wrong_turn", `turn ${turn} ${cause}; the next turn is ${next}`);
}

function gameOver(match: Match): Refusal {
  if (match.games.length > 1) {
    const next = "its secrets are at GET /api/v1/matches/{id}";
    return new Refusal("game_over", `this match is over (${matchStatus(match)}); ${next}`);
  }
  const game = onlyGame(match);
  const ending = `${gameStatus(match, game)} after ${plural(guessCount(game), "guess", "guesses")}`;
  return new Refusal(
    "game_over",
    `this game is over (${ending}) and the secret was ${game.secret}; start a new game`,
  );
}
