// From a bot's skill to a student's mark.
import { withCommas } from "../game/rules/words.ts";

/** The mark at two or more skills, from the best skill on. Linear between them, level beyond. */
export type MarkScale = readonly { readonly skill: number; readonly mark: number }[];

export interface Skill {
  readonly skill: number;
  readonly skillLow: number | null;
  readonly skillHigh: number | null;
  readonly games: number;
}

export interface Mark {
  readonly mark: number;
  /** The marks that the skill's 95% interval spans. */
  readonly low: number;
  readonly high: number;
  /** How many games in all would narrow that span enough. Undefined if it is narrow already. */
  readonly gamesToSettle: number | undefined;
}

/** A span of more than this share of the top mark matters. */
const SPAN_THAT_MATTERS = 1 / 20;
/** A scale that starts beyond this many guesses has its two sides swapped. */
const POOREST_SKILL = 30;
const GAMES_STEP = 50;
const ADVICE = 'write the mark at two or more skills, such as "4.5=100,6=60"';

export function parseMarks(text: string): MarkScale {
  // With semicolons between the pairs, a comma can only be a decimal one.
  const pairs = text.includes(";")
    ? text.replaceAll(",", ".").split(";")
    : text.split(/,|(?<=[\d%])\s+(?=\d)/);
  const scale = pairs
    .filter((pair) => pair.trim())
    .map((pair) => {
      const [, skill, mark] = /^\s*(\d*\.?\d+)\s*[=:]\s*(\d*\.?\d+)\s*%?\s*$/.exec(pair) ?? [];
      if (mark) return { skill: Number(skill), mark: Number(mark) };
      const cause = /^\s*\d+\s*$/.test(pair) ? "; use a point for decimals" : "";
      throw new Error(`"${pair.trim()}" is not SKILL=MARK${cause}; ${ADVICE}`);
    })
    .sort((one, other) => one.skill - other.skill);

  const [best, second] = scale;
  if (!best || !second) throw new Error(ADVICE);
  const twice = scale.find(({ skill }, at) => skill === scale[at + 1]?.skill);
  if (twice) throw new Error(`the skill ${twice.skill} is given two marks`);
  if (best.skill > POOREST_SKILL) {
    throw new Error(`${best.skill} is no skill: the number of guesses comes first; ${ADVICE}`);
  }
  return scale;
}

export function topMark(scale: MarkScale): number {
  return Math.max(...scale.map(({ mark }) => mark));
}

export function markOf(scale: MarkScale, { skill, skillLow, skillHigh, games }: Skill): Mark {
  const spanOver = (margin: number): number[] => {
    const corners = scale.filter((point) => Math.abs(point.skill - skill) < margin);
    const skills = [skill - margin, skill + margin, ...corners.map((point) => point.skill)];
    return skills.map((each) => markAt(scale, each));
  };
  // One game has no interval, and could mean anything.
  const margin =
    skillLow === null || skillHigh === null ? POOREST_SKILL : (skillHigh - skillLow) / 2;
  const mattersAfter = (played: number): boolean => {
    const span = spanOver(margin * Math.sqrt(games / played));
    return Math.max(...span) - Math.min(...span) > SPAN_THAT_MATTERS * topMark(scale);
  };
  let needed = games;
  while (mattersAfter(needed)) needed = Math.ceil((needed * 1.05) / GAMES_STEP) * GAMES_STEP;
  const span = spanOver(margin);
  return {
    mark: markAt(scale, skill),
    low: Math.min(...span),
    high: Math.max(...span),
    gamesToSettle: needed > games ? needed : undefined,
  };
}

export function describeDoubt({ low, high, gamesToSettle }: Mark): string | undefined {
  if (gamesToSettle === undefined) return undefined;
  return `Its mark could be anywhere from ${low} to ${high}; about ${withCommas(gamesToSettle)} games would settle it.`;
}

function markAt(scale: MarkScale, skill: number): number {
  const from = scale.findLast((point) => point.skill <= skill);
  const to = scale.find((point) => point.skill > skill);
  if (!from || !to) return (from ?? to)?.mark ?? 0;
  const share = (skill - from.skill) / (to.skill - from.skill);
  return Math.round(100 * (from.mark + share * (to.mark - from.mark))) / 100;
}
