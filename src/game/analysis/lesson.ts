import { feedbackFor, formatFeedback, type Move } from "../rules/feedback.ts";
import type { Variant } from "../rules/variants.ts";
import { formatScore, withCommas } from "../rules/words.ts";
import { analyse, houseBot, type Insight, stillFitting } from "./insights.ts";

const FITTING_NAMED = 8;

/** What one game teaches. */
export interface Lesson {
  readonly insights: readonly Insight[];
  /** The most important first. */
  readonly points: readonly string[];
  /** The turn that cost the most, if any cost something. */
  readonly costliest: number | null;
}

export function lessonOf(
  variant: Variant,
  moves: readonly Move[],
  house = houseBot(variant),
): Lesson {
  const insights = [...analyse(variant, moves, house)];
  const last = insights.at(-1);
  if (!last) return { insights, points: ["No guess was made."], costliest: null };

  const most = Math.max(...insights.map(({ better }) => better?.cost ?? 0));
  const costliest = insights.findIndex(({ better }) => better?.cost === most) + 1 || null;
  const isWon = moves.at(-1)?.right === variant.length;
  const points = [
    explainContradiction(variant, moves, insights),
    !isWon && explainUnsolved(variant, moves, last.left),
    explainCost(variant, insights, costliest, isWon),
  ];
  return { insights, points: points.filter((point) => point !== false), costliest };
}

function explainContradiction(
  variant: Variant,
  moves: readonly Move[],
  insights: readonly Insight[],
): string | false {
  const index = insights.findIndex(({ contradicts }) => contradicts);
  const { contradicts, repeats, better } = insights[index] ?? {};
  const [move, earlier] = [moves[index], moves[(contradicts ?? 0) - 1]];
  if (!move || !earlier) return false;
  if (repeats)
    return `Guess ${index + 1} repeats guess ${repeats}, whose feedback had ruled it out.`;
  const wouldGet = formatFeedback(feedbackFor(variant, move.guess, earlier.guess));
  const excuse = better ? "" : " That can be a way to learn more, and here it cost nothing.";
  return `Guess ${index + 1} contradicts the feedback to guess ${contradicts}: if ${move.guess} were the secret, ${earlier.guess} would have got ${wouldGet}, not ${formatFeedback(earlier)}.${excuse}`;
}

function explainUnsolved(variant: Variant, moves: readonly Move[], left: number): string {
  const named = stillFitting(variant, moves, FITTING_NAMED).join(", ");
  const fitted = left === 1 ? "only one secret" : `${withCommas(left)} secrets`;
  const more = left > FITTING_NAMED ? ` and ${withCommas(left - FITTING_NAMED)} more` : "";
  return `The game ended unsolved, when ${fitted} still fitted all the feedback: ${named}${more}.`;
}

function explainCost(
  { guessCap }: Variant,
  insights: readonly Insight[],
  turn: number | null,
  isWon: boolean,
): string | false {
  const better = turn && insights[turn - 1]?.better;
  if (!better) return isWon && "Every guess was about as good as the house bot's choice.";
  const cost = better.cost === 1 ? "a whole guess" : `about ${formatScore(better.cost)} guesses`;
  const why =
    turn === guessCap
      ? `It was the last one, and could not win as ${better.guess} could.`
      : `It cost ${cost} against the house bot's ${better.guess}.`;
  return `The costliest guess was guess ${turn}. ${why}`;
}
