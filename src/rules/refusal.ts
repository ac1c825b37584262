/** Every error code that a caller can meet, with its HTTP status. */
export const STATUS_OF = {
  invalid_name: 400,
  invalid_guess: 400,
  invalid_request: 400,
  key_required: 401,
  wrong_key: 401,
  forbidden: 403,
  unknown_game: 404,
  not_found: 404,
  method_not_allowed: 405,
  game_over: 409,
  wrong_turn: 409,
  name_taken: 409,
  event_closed: 409,
  entry_used: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF;

/** A request that we decline on purpose. The message says what is wrong and what to do. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

export function unknownGame(): Refusal {
  return new Refusal(
    "unknown_game",
    "no game has this ID; use the 8 characters that you were given when the game started",
  );
}
