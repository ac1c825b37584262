// A function bot as an entry, the same under the judge and on the organizer's page.
import type { ExactAttempt, ExactScore } from "../referee/function/exact.ts";
import { type BotFault, explainFault } from "../referee/function/faults.ts";
import type { FunctionBot, Language } from "../referee/function/function-bot.ts";
import type { FunctionGame } from "../referee/function/games.ts";
import type { Entry, JudgedGame, Source } from "./entry.ts";

export type BotFile = Pick<FunctionBot, "language" | "source" | "fileName">;
/** What came of trying to score it exactly. */
export type Exactness = Exclude<ExactAttempt, ExactScore> | { readonly kind: "exact" };

const LANGUAGES = {
  python: { name: "Python", comment: "#" },
  javascript: { name: "JavaScript", comment: "//" },
} as const;
const MOST_PRINTED = 2000;

export function sourceOf(language: Language, text: string): Source {
  return { text, language: LANGUAGES[language] };
}

export function functionEntry(
  name: string,
  bot: BotFile,
  games: readonly FunctionGame[],
  exactness?: Exactness,
): Entry {
  const entry = {
    name,
    language: LANGUAGES[bot.language].name,
    sources: [sourceOf(bot.language, bot.source)],
  };
  if (exactness?.kind === "broken") {
    const { fault, printed } = exactness;
    const line = fault.line ? `, at line ${fault.line} of ${bot.fileName}` : "";
    const notes = [`Did not build: it ${fault.detail}${line}.`];
    return {
      ...entry,
      status: "not_built",
      notes,
      evidence: evidenceOf(bot, fault, printed),
      games: [],
    };
  }
  return {
    ...entry,
    status: "judged",
    isExact: exactness?.kind === "exact",
    notes: exactness?.kind === "inexact" ? [exactness.note] : [],
    games: games.map((game) => asJudged(bot, game)),
  };
}

export function asJudged(
  bot: BotFile,
  { secret, moves, fault, printed }: FunctionGame,
): JudgedGame {
  return { secret, moves, fault, evidence: fault && evidenceOf(bot, fault, printed.join("")) };
}

function evidenceOf(bot: BotFile, fault: BotFault, printed: string): string {
  const output = printed && `\n\nIt printed:\n${printed.slice(-MOST_PRINTED)}`;
  return explainFault(bot, fault) + output;
}
