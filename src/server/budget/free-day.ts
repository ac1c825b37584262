import type { EventPlan } from "../../game/rules/events.ts";
import { withCommas } from "../../game/rules/words.ts";

/** A Free day's rows written in each store, and its requests to the Worker and to objects. */
export const FREE_QUOTA = 100_000;

/** Measured for a match of 8 turns, and pinned by test/server/history/cost.test.ts. */
export const MATCH_USE = { databaseRows: 9, objectRows: 12, requests: 10 };

/** The most rows that a unit of the budget buys: a quick game of 10 guesses writes 14 for 11. */
export const MOST_ROWS_PER_UNIT = 14 / 11;

/** The organizer's page plays a hand-in at least this many games to a match. */
const HAND_IN_MATCH = 10;

type Plan = Pick<EventPlan, "games" | "minMatch" | "playsHandIns" | "entrants">;

/** The most of any one quota that an event takes, if everyone plays the smallest matches allowed. */
function quotaNeeded({ games, minMatch, playsHandIns, entrants }: Plan): number {
  const matches =
    entrants.length * Math.ceil(games / Math.max(minMatch, playsHandIns ? HAND_IN_MATCH : 1));
  return Math.max(
    matches * MATCH_USE.databaseRows + entrants.length * games,
    matches * MATCH_USE.objectRows,
    matches * MATCH_USE.requests,
  );
}

/** With no budget, the server is taken not to be on the Free plan. */
export function quotaWarnings(plan: Plan, dailyBudget: number): string[] {
  const needed = quotaNeeded(plan);
  const spare = Math.floor((FREE_QUOTA - needed) / MOST_ROWS_PER_UNIT / 1000) * 1000;
  if (dailyBudget === 0 || dailyBudget > FREE_QUOTA || spare >= dailyBudget) return [];
  const use = `This event can write about ${withCommas(needed)} rows, and a Free day has ${withCommas(FREE_QUOTA)}`;
  if (spare <= 0) {
    const remedy = needed > 2 * plan.entrants.length * plan.games ? ", or raise minMatch" : "";
    return [`${use}. It cannot fit in one day: give each entrant fewer games${remedy}.`];
  }
  return [
    `${use}. It fits only if the ladder is quiet: lower DAILY_BUDGET to ${spare} for that day.`,
  ];
}
