export const ERROR_CODES = [
  "invalid_name",
  "invalid_guess",
  "invalid_request",
  "key_required",
  "wrong_key",
  "forbidden",
  "unknown_game",
  "not_found",
  "method_not_allowed",
  "game_over",
  "wrong_turn",
  "name_taken",
  "event_closed",
  "entry_used",
  "too_large",
  "rate_limited",
  "internal_error",
  "unavailable",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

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
