import type { Variant } from "../../game/rules/variants.ts";
import { lastLine } from "../programs/exchange.ts";
import type { Dialect } from "../programs/program.ts";
import {
  answersCalledFor,
  likelyAnswers,
  wordsForYesAndNo,
  YES_OR_NO,
} from "../programs/questions.ts";
import { Candidate, type Trial } from "./candidate.ts";
import { likelyForms } from "./likely-forms.ts";
import { findMentions } from "./mentions.ts";
import { balkedAtNoPegs } from "./misreadings.ts";
import { promptOf, rate, surroundingsOf } from "./places.ts";
import { isSymbol, otherSymbols, ownSymbols, SOME_LETTER } from "./symbols.ts";

/** One part of a dialect changed, and how much less likely that makes it. */
type Change = readonly [change: Partial<Dialect>, cost: number];

const MOST_ANSWERS = 8;
const QUOTED_WORD = /(?<=["'`])[\w.-]+(?=["'`])/g;

/** The dialects worth trying after this one, going by what the program said in its last trial. */
export function alternativesTo(
  candidate: Candidate,
  variant: Variant,
  plain: Dialect,
  given: Partial<Dialect>,
): Candidate[] {
  const { proposed, baseCost, formCost, trials } = candidate;
  const trial = trials.at(-1);
  if (!trial) return [];
  const changed = ([change, cost]: Change): Candidate =>
    new Candidate(variant, { ...proposed, ...change }, baseCost + cost, formCost);
  // If its guesses fit the feedback, the fault lies elsewhere.
  const formSeemsRight = candidate.fit.fitting > 0;

  const openings = given.answers ? [] : otherAnswers(candidate, trial, variant);
  const forms = given.feedback ? [] : otherForms(proposed, trial, variant);
  return [
    ...openings.map(
      ([change, cost]) => new Candidate(variant, { ...plain, ...change }, baseCost + cost, 0),
    ),
    ...forms.map(
      ([change, cost]) => new Candidate(variant, { ...proposed, ...change }, baseCost, cost),
    ),
    ...(given.symbols ? [] : symbolsSeen(proposed, trial, variant)).map(changed),
    ...otherPlaces(proposed, trial, formSeemsRight ? 0.5 : 3).map(changed),
    ...(given.feedback ? [] : furtherQuestions(proposed, trial, variant)).map(changed),
    ...(given.feedback ? [] : wordsForNoPegs(proposed, trial)).map(changed),
  ];
}

/** Takes the output in which the first guess was sought for one more opening question. */
function otherAnswers(candidate: Candidate, { player }: Trial, variant: Variant): Change[] {
  const { answers } = candidate.proposed;
  const asked = player.halts[answers.length];
  if (!asked || asked.halt === "ended" || answers.length === MOST_ANSWERS) return [];
  const before = player.halts[answers.length - 1];
  // The same question again means that the last answer was refused.
  if (before && !answers.every((answer) => answer === "") && asked.output.trim() !== "") {
    if (lastLine(before.output) === lastLine(asked.output) && /\p{L}/u.test(lastLine(asked.output)))
      return [];
  }

  const [guess] = player.reader.guesses;
  const called = answersCalledFor(variant, asked.output);
  const isQuestion = !guess || candidate.isDoubtful || (called.length > 0 && guess.rating <= 0);
  const firstCost = isQuestion ? 0.1 : 7;
  const step = called.length > 0 ? 3 : 1.5;
  return likelyAnswers(variant, asked.output).map((answer, index) => [
    { answers: [...answers, answer] },
    firstCost + index * step + (called.length > 0 ? 0 : 0.6),
  ]);
}

function otherForms({ answers }: Dialect, { moves, player }: Trial, variant: Variant): Change[] {
  if (moves.length === 0) return [];
  // The opening and the first turn explain the form, and a complaint about ours may do so too.
  const said = player.halts.slice(0, answers.length + 3).map(({ output }) => output);
  return likelyForms(variant, said.join("\n"), said[answers.length] ?? "").map(
    ([feedback, cost]) => [{ feedback }, cost],
  );
}

/** Other symbols, but only where the program has printed a code that needs them. */
function symbolsSeen(dialect: Dialect, { player }: Trial, variant: Variant): Change[] {
  const outputs = player.halts.slice(dialect.answers.length).map(({ output }) => output);
  const isNew = (token: string): boolean =>
    !isSymbol(dialect.symbols, token) && !isSymbol(ownSymbols(variant), token);
  return otherSymbols(variant).flatMap((symbols): Change[] => {
    const ratings = outputs.flatMap((output) =>
      findMentions(output, variant.length, symbols)
        .filter(({ tokens }) => tokens.some(isNew))
        .map((mention) => rate(surroundingsOf(output, mention))),
    );
    if (ratings.length === 0) return [];
    const doubt = (Math.max(...ratings) > 0 ? 0 : 1) + (symbols.includes(SOME_LETTER) ? 0.5 : 0);
    return [[{ symbols }, 0.2 + doubt]];
  });
}

/** Ignores a place where a guess was read, if it had a rival or did not look like one. */
function otherPlaces({ ignore }: Dialect, { player }: Trial, cost: number): Change[] {
  return player.reader.guesses
    .filter(({ rivals, rating }) => rivals.length > 0 || rating < 0)
    .map(({ place, rating }) => [{ ignore: [...ignore, place] }, rating > 0 ? cost + 1 : cost]);
}

/** Answers a question that follows each feedback, such as "Press Enter to go on". */
function furtherQuestions(
  { feedback, answers }: Dialect,
  trial: Trial,
  variant: Variant,
): Change[] {
  const { halts } = trial.player;
  const last = halts.at(-1);
  if (trial.moves.length !== 1 || last?.halt !== "waiting") return [];
  const isNew = halts
    .slice(answers.length, -1)
    .every(({ output }) => promptOf(output) !== promptOf(last.output));
  if (!isNew) return [];
  const question = lastLine(last.output);
  const mayAskIfWon = YES_OR_NO.test(question) || /^(did|was|is|am|have)\b.*\?$/i.test(question);
  return [
    ...(mayAskIfWon ? [`{won:${wordsForYesAndNo(question)}}`] : []),
    ...answersCalledFor(variant, last.output).filter((answer) => /^(y|n|yes|no|)$/.test(answer)),
  ].map((answer, index) => [{ feedback: `${feedback}\n${answer}` }, 2 + index]);
}

/** What to type for no pegs, if an empty line will not do: a word that it quotes, or a usual one. */
function wordsForNoPegs({ feedback }: Dialect, trial: Trial): Change[] {
  if (!balkedAtNoPegs(trial)) return [];
  const quoted = trial.player.halts.flatMap(({ output }) => output.match(QUOTED_WORD) ?? []);
  return [...new Set([...quoted, "0", "none", "-"])].map((word, index) => [
    { feedback: `${feedback}{none:${word}}` },
    0.5 + index / 2,
  ]);
}
