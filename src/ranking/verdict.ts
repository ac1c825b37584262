import type { EventPhase } from "../rules/events.ts";
import { plural } from "../rules/words.ts";
import type { PublicStanding } from "./standings.ts";
import { GAMES_PER_LIVE_ID, PROVEN_GAMES } from "./tally.ts";

/** Who leads, and whether luck could explain it. */
export interface Verdict {
  readonly headline: string;
  readonly certainty: "real" | "close" | "early";
  readonly answer: string;
  readonly reason: string;
}

/** `standings` is best first. There is no verdict until somebody has finished a game. */
export function judge(
  standings: readonly PublicStanding[],
  event: { games: number; phase: EventPhase } | null,
): Verdict | undefined {
  const [leader] = standings;
  if (!leader || standings.every(({ games }) => games === 0)) return undefined;
  const rivals = standings.slice(1).filter((rival) => event || !rival.provisional);
  const headline = describeLead(leader, standings, event?.phase);
  const early = (reason: string): Verdict => ({
    headline,
    certainty: "early",
    answer: "Too early to call",
    reason,
  });

  if (!event && leader.provisional) return early("Every bot is still provisional.");
  if (event?.phase === "open" && standings.some(({ games }) => games < event.games)) {
    return early("Games are still to be played, and each counts as the worst score until then.");
  }
  const [runnerUp] = rivals;
  if (!runnerUp) return early("It has no proven rival yet.");

  const { high } = leader;
  const close = rivals.find(({ low }) => high === null || low === null || low <= high);
  if (close) {
    const reason =
      high === null
        ? "One game each cannot tell skill from luck."
        : `The 95% intervals of ${leader.player} and ${close.player} overlap, so luck could explain the gap.`;
    return { headline, certainty: "close", answer: "Too close to call", reason };
  }
  const gap = (runnerUp.mean - leader.mean).toFixed(2);
  return {
    headline,
    certainty: "real",
    answer: "The lead is real",
    reason: `It needs ${gap} fewer guesses a game than ${runnerUp.player}, and its 95% interval is clear of every ${event ? "" : "proven "}rival's.`,
  };
}

/** Why a provisional player on the ladder is provisional. */
export function whyProvisional({ games, live }: { games: number; live: number }): string {
  if (games < PROVEN_GAMES) return `${games} of ${PROVEN_GAMES} games played`;
  const allowed = Math.floor(games / GAMES_PER_LIVE_ID);
  return `${plural(live, "game")} left unfinished, ${allowed} allowed`;
}

function describeLead(
  leader: PublicStanding,
  standings: readonly PublicStanding[],
  phase: EventPhase | undefined,
): string {
  const [first, ...tied] = standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  if (tied.length === 1) return `${first} and ${tied[0]} are tied`;
  if (tied.length > 1) return `${tied.length + 1} bots are tied`;
  if (phase === "closed") return `${leader.player} won`;
  return leader.provisional ? `${leader.player} leads so far` : `${leader.player} leads`;
}
