import type { VerdictText } from "../game/display/verdict.ts";
import { describeVerdict, formatEstimate } from "../game/display/verdict.ts";
import { estimateOf } from "../game/ranking/figures.ts";
import type { Lead } from "../game/ranking/verdict.ts";
import { plural, withCommas } from "../game/rules/words.ts";
import type { Results } from "./results.ts";
import { gamesToTell } from "./scoring.ts";

/** The most that `--games` takes. */
export const MOST_GAMES = 10_000;

/** After a play-off, its games alone decide. */
export function verdictOf(results: Results): VerdictText {
  const board = results.playOff ?? results.firstRound;
  const { verdict } = board;
  if (verdict.kind === "no-games") {
    const reason = "None of them could play; each report says why.";
    return { headline: "No entry was judged", certainty: "early", answer: "No winner", reason };
  }
  const text = describeVerdict(board);
  if (!("leader" in verdict)) return text;
  const { leader, tied } = verdict;
  const basis = `A play-off of ${plural(board.terms.event?.games ?? 0, "fresh game")} each set the order of the top ${board.standings.length}.`;
  const skill = `Its skill is ${formatEstimate(estimateOf(leader, "skill"))} guesses a game.`;
  return {
    ...text,
    // Only a lead that is real is called a win.
    headline:
      verdict.kind === "real" || tied.length > 0 ? text.headline : `${leader.player} came first`,
    reason: [
      results.playOff && basis,
      verdict.kind === "unopposed" ? skill : text.reason,
      advise(verdict),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

function advise(verdict: Lead): string | undefined {
  if (verdict.kind !== "close") return undefined;
  const games = gamesToTell(verdict.leader, verdict.rival);
  return games <= MOST_GAMES
    ? `If the gap is as it looks, a new run of about ${withCommas(games)} games each would tell (--games ${games}).`
    : `If there is a gap at all, it would take over ${withCommas(MOST_GAMES)} games each to tell.`;
}
