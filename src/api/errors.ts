import type { ErrorCode } from "../game/rules/refusal.ts";

/** Every error code that a caller can meet, with its HTTP status and when it is given. */
export const ERRORS = {
  invalid_name: { status: 400, meaning: "The name is not 1 to 64 ASCII letters and digits" },
  invalid_guess: { status: 400, meaning: "The guess is no code of this variant; it costs nothing" },
  invalid_request: { status: 400, meaning: "Something else is wrong; the message names it" },
  key_required: { status: 401, meaning: "The name is claimed, so it needs its key" },
  wrong_key: { status: 401, meaning: "It is not this name's key, or the name has none" },
  forbidden: {
    status: 403,
    meaning:
      "Registration is closed, the name is hidden or retired, or it may not play in that event",
  },
  unknown_game: { status: 404, meaning: "No game has this ID" },
  not_found: { status: 404, meaning: "There is no such path, player or event" },
  method_not_allowed: { status: 405, meaning: "The Allow header names the right method" },
  game_over: { status: 409, meaning: "The game has ended; the message says how" },
  wrong_turn: { status: 409, meaning: "That turn has been played, or is not due yet" },
  name_taken: { status: 409, meaning: "The name, or the event's slug, is in use" },
  event_closed: { status: 409, meaning: "The event is not open" },
  entry_used: { status: 409, meaning: "Too few of the entrant's games are left" },
  too_large: { status: 413, meaning: "The body, or a hand-in, is too large" },
  rate_limited: {
    status: 429,
    meaning: "A limit refused a start, a claim, a hand-in or a restart; wait as Retry-After says",
  },
  internal_error: { status: 500, meaning: "The server has a bug; tell the organizer" },
  unavailable: {
    status: 503,
    meaning: "Storage failed or a setting is bad; wait as Retry-After says",
  },
} as const satisfies Record<ErrorCode, { status: number; meaning: string }>;
