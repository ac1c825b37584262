import { type Estimate, estimateOf } from "../ranking/figures.ts";
import {
  finishedGames,
  GAMES_PER_UNFINISHED,
  PROVEN_GAMES,
  type RankingTerms,
  type Standing,
  type Totals,
} from "../ranking/standings.ts";
import {
  type CERTAINTIES,
  FEWEST_TELLING_GAMES,
  formOf,
  isUnfinished,
  type Lead,
  type NoLead,
  type RankedBoard,
  tellingGames,
} from "../ranking/verdict.ts";
import { formatScore, plural, withCommas } from "../rules/words.ts";

export const TOO_LUCKY_WARNING = "luck beyond chance, as if it had seen the secrets";

export interface VerdictText {
  readonly headline: string;
  readonly certainty: (typeof CERTAINTIES)[number];
  readonly answer: string;
  readonly reason: string;
}

type Ruling = Omit<VerdictText, "headline">;

/** The verdict in words, the same on the pages, in the API and in the command. */
export function describeVerdict({ verdict, terms }: Omit<RankedBoard, "standings">): VerdictText {
  if (!("leader" in verdict)) return describeNoLead(verdict, terms);
  return { headline: describeLead(verdict, terms), ...rule(verdict, terms) };
}

export function verdictSentences({ headline, answer, reason }: VerdictText): string {
  return `${headline}. ${answer}. ${reason}`;
}

/** Such as "6.60 ± 0.03", or "4.476 exactly". */
export function formatEstimate({ value, high, exact }: Estimate): string {
  if (exact) return `${value.toFixed(3)} exactly`;
  return formatScore(value) + (high === null ? "" : ` ± ${formatScore(high - value)}`);
}

/** Why a provisional player on the ladder is provisional. */
export function whyProvisional({ games, live, held }: Totals): string {
  if (games < PROVEN_GAMES) return `${games} of ${PROVEN_GAMES} games played`;
  const allowed = Math.floor(games / GAMES_PER_UNFINISHED);
  return `${plural(Math.max(live, held), "game")} left unfinished, ${allowed} allowed`;
}

function early(reason: string, answer = "Too early to call"): Ruling {
  return { certainty: "early", answer, reason };
}

function close(reason: string, answer = "Too close to call"): Ruling {
  return { certainty: "close", answer, reason };
}

function describeNoLead(verdict: NoLead, { event, rankBy }: RankingTerms): VerdictText {
  const isOver = event?.phase === "closed";
  const enough = plural(tellingGames(event?.games ?? 0), "game");
  switch (verdict.kind) {
    case "no-games":
      return isOver
        ? { headline: "Nobody played", ...early("It closed with no game played.", "No winner") }
        : {
            headline: event?.phase === "upcoming" ? "Not open yet" : "No games yet",
            ...early("The standings begin when a game ends."),
          };
    case "all-worst":
      return {
        headline: "No bot has beaten the worst score",
        ...early("A bot that never played would do as well.", isOver ? "No winner" : undefined),
      };
    case "in-play":
      return {
        headline: event
          ? `${plural(verdict.games, "game")} in play`
          : "The first games are in play",
        ...early("A match's games count when the match ends."),
      };
    case "first-results":
      return {
        headline: "The first results are in",
        ...early(`No bot has finished ${enough} yet.`),
      };
    case "under-way": {
      const { best } = verdict;
      const played = plural(finishedGames(best) || best.games, "game");
      const score = `${formatEstimate(formOf(best, rankBy))} over ${best.exact ? "every secret" : played}`;
      return {
        headline: `${best.player} has the best form so far`,
        ...early(
          `It scores ${score}, the best of the bots with ${enough} or more. Games are still to be played.`,
        ),
      };
    }
    case "unsettled":
      return {
        headline: "Counting the last games",
        ...early(`The event has closed, with ${plural(verdict.games, "game")} yet to be counted.`),
      };
  }
}

function describeLead({ leader, tied }: Lead, { event }: RankingTerms): string {
  if (tied.length === 1) return `${leader.player} and ${tied[0]?.player} are tied`;
  if (tied.length > 1) return `${tied.length + 1} bots are tied`;
  if (event?.phase === "closed") {
    return `${leader.player} ${leader.tooLucky ? "came first" : "won"}`;
  }
  return leader.provisional ? `${leader.player} leads so far` : `${leader.player} leads`;
}

function rule(lead: Lead, terms: RankingTerms): Ruling {
  const { leader } = lead;
  const { event } = terms;
  const isWon = event?.phase === "closed" && lead.tied.length === 0;
  // Beside "Ada won", "Too close to call" would read as a contradiction.
  const nearly = isWon ? "It could be luck" : undefined;
  switch (lead.kind) {
    case "too-lucky":
      return close(`${leader.player} has had ${TOO_LUCKY_WARNING}.`, "Too lucky to trust");
    case "all-provisional":
      return early("Every bot is still provisional.");
    case "unopposed":
      return event
        ? early("No other entrant played, so there is nothing to compare it with.", "Unopposed")
        : early("It has no proven rival yet.");
    case "too-few-games":
      return close(`Under ${FEWEST_TELLING_GAMES} games cannot tell skill from luck.`, nearly);
    case "challenged":
      return describeChallenge(leader, lead.rival, terms);
    case "close": {
      const [sampled, other] = leader.exact ? [lead.rival, leader] : [leader, lead.rival];
      const overlap = other.exact
        ? `The exact score of ${other.player} is inside the 95% interval of ${sampled.player}`
        : `The 95% intervals of ${sampled.player} and ${other.player} overlap`;
      return close(`${overlap}, so luck could explain the gap.`, nearly);
    }
    case "real": {
      const answer = lead.tied.length > 0 ? "The tie is exact" : "The lead is real";
      return { certainty: "real", answer, reason: describeMargin(leader, lead.rival, terms) };
    }
  }
}

function describeMargin(leader: Standing, rival: Standing, terms: RankingTerms): string {
  const { event, rankBy } = terms;
  const gap = formOf(rival, rankBy).value - estimateOf(leader, rankBy).value;
  if (leader.exact && rival.exact) {
    const result =
      gap === 0
        ? "they need the same number of guesses"
        : `it needs ${Number(gap.toPrecision(2))} fewer guesses a game than ${rival.player}`;
    return `Scored exactly, over every secret, ${result}.`;
  }
  const margin =
    event && isUnfinished(rival, terms)
      ? `${rival.player} came next, with ${finished(rival, event.games)}. The leader's`
      : `It needs ${formatScore(gap)} fewer guesses a game than ${rival.player}, and its`;
  const figure = leader.exact ? "exact score" : "95% interval";
  return `${margin} ${figure} is clear of every ${event ? "" : "proven "}rival's.`;
}

function describeChallenge(leader: Standing, rival: Standing, terms: RankingTerms): Ruling {
  const { event, rankBy } = terms;
  const [ours, theirs] = [formOf(leader, rankBy), formOf(rival, rankBy)];
  const looks = theirs.value < ours.value ? "looks better" : "may be as good";
  // The games that end first are the short ones, so the figure of a cut-off match flatters it.
  const claim =
    rival.cutOff || rival.games === 0
      ? `${rival.player} may have been better`
      : `${rival.player} ${looks}, at ${formatEstimate(theirs)} against ${formatEstimate(ours)}`;
  return event
    ? close(`${claim}, but it had ${finished(rival, event.games)}.`, "Not a full comparison")
    : early(`${claim}, but it is provisional: ${whyProvisional(rival)}.`);
}

function finished(row: Standing, entry: number): string {
  const games = finishedGames(row);
  const cutOff = row.cutOff ? ` and ${withCommas(row.cutOff.games)} cut off` : "";
  return `${games > 0 ? `only ${withCommas(games)}` : "none"} of its ${plural(entry, "game")} played${cutOff}`;
}
