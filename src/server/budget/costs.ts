import { lastChangeAt, type Match } from "../../game/rules/match.ts";

/** How long a live single game's guesses may wait for history. The promise is 10 seconds. */
export const CHECKPOINT_MS = 7000;

// Costs against DAILY_BUDGET. One unit stands for about one row written in either store.
export const CLAIM_COST = 10;
export const HAND_IN_COST = 4;
const START_COST = 10;
const PREPAID_TURNS = 10;
/** A checkpoint moves the object's alarm twice and writes a row of history. */
const CHECKPOINT_COST = 2;
/** A charge at the end writes the server's, the address's and the player's rows again. */
const LATE_CHARGE_COST = 3;
const PLAYER_SHARES = 20;
/** Each issued key keeps its share back from strangers, up to this many: half of the budget. */
export const RESERVED_SHARES = PLAYER_SHARES / 2;

export function startCost(games: number): number {
  return START_COST + games;
}

/**
 * The last turn after which a live match is shown in history. Checkpoints are most of what a slow
 * game costs, so one that a daily share pays for has them only for its first guesses.
 */
export function checkpointedTurns(match: Match, isCharged: boolean): number {
  if (match.games.length > 1) return 0;
  return isCharged && !match.event ? PREPAID_TURNS : Number.POSITIVE_INFINITY;
}

/** What a long or slow match used beyond the price of its start, charged when it ends. */
export function overrunCost(match: Match): number {
  const windows = Math.floor((lastChangeAt(match) - match.startedAt) / CHECKPOINT_MS);
  return overrun(match, match.turnMs.length, windows);
}

/** No guess is ever refused, so this much of the share is held back while the match is live. */
export function worstOverrunCost(match: Match): number {
  const { guessCap } = match.variant;
  return overrun(match, guessCap, guessCap);
}

function overrun(match: Match, turns: number, windows: number): number {
  const checkpoints = Math.min(turns, windows, checkpointedTurns(match, true));
  const cost = turns + CHECKPOINT_COST * checkpoints - PREPAID_TURNS;
  return cost > 0 ? cost + LATE_CHARGE_COST : 0;
}

export function playerShare(dailyBudget: number): number {
  return Math.floor(dailyBudget / PLAYER_SHARES);
}

/** A whole classroom may be behind one address. */
export function addressShare(dailyBudget: number): number {
  return Math.floor(dailyBudget / 2);
}
