import { NAMED_GAMES, type Variant } from "../../game/rules/variants.ts";
import { textFrom } from "../../referee/played-game.ts";
import type { Dialect, Learned, Program } from "../programs/program.ts";
import { describeTrials } from "../programs/trial-notes.ts";
import type { Candidate, Trial } from "./candidate.ts";
import { findMentions } from "./mentions.ts";
import { balkedAtNoPegs, missedAGuess, stopsWhenSure } from "./misreadings.ts";
import { rate, surroundingsOf } from "./places.ts";
import { searchDialects } from "./search.ts";
import { ownSymbols } from "./symbols.ts";

const WINS_BEYOND_CHANCE = 4;
const LEAST_FITTING_SHARE = 1 / 3;
const SEARCHED_SOURCE = 100_000;
const NAME_THE_CODE = ". It stops when one code is left: have it print that code as its last guess";

export async function learnConsole(program: Program, given: Partial<Dialect>): Promise<Learned> {
  const { variant } = program;
  const { best, hasTimedOut } = await searchDialects(program, given);
  if (!best) throw new Error("no dialect was tried");

  const foreign = best.trials.filter(({ fault }) => fault?.isForeign);
  // A program for more colours than this variant has can win some of its games, but badly.
  const playsAnotherGame = foreign.length * 3 >= best.trials.length;
  const misread = best.trials.filter((trial) => missedAGuess(trial) || balkedAtNoPegs(trial));
  const stopsShort = stopsWhenSure(best.trials, variant);
  const isUnderstood =
    hasEarnedWins(best) && !playsAnotherGame && misread.length === 0 && !stopsShort;
  if (isUnderstood || (given.feedback && best.guesses > 0)) {
    const symbols = given.symbols ? best.dialect.symbols : inOrder(program, best.dialect.symbols);
    const learned = { ...program, dialect: { ...best.dialect, symbols } };
    return { program: learned, notes: describeTrials(learned, best.trials) };
  }

  const trial = (playsAnotherGame ? foreign : [...misread, ...best.trials]).find(
    ({ fault }) => fault,
  );
  const what = trial?.fault ? `; in a trial game it ${trial.fault.detail}` : "";
  const advice = stopsShort ? NAME_THE_CODE : adviceFor(trial, variant);
  // The right dialect may be the one that sets it thinking for too long.
  const haste = hasTimedOut ? ". If it is only slow, give it a longer --timeout" : "";
  return {
    reason: `no dialect suits the program${what}${advice}${haste}`,
    exchange: trial?.exchange ?? [],
  };
}

/** A wrong dialect wins now and then by chance, but its guesses do not fit the feedback. */
function hasEarnedWins({ wins, fit }: Candidate): boolean {
  if (wins >= WINS_BEYOND_CHANCE) return true;
  return wins > 0 && fit.fitting > 0 && fit.fitting >= fit.tested * LEAST_FITTING_SHARE;
}

/** Letters and colours were given digits as they were met. The source's own order reads better. */
function inOrder({ variant, launch }: Program, symbols: readonly string[]): readonly string[] {
  if (variant.symbolNoun !== "digit" || /\d/.test(symbols.join(""))) return symbols;
  const listed = findMentions(
    launch.source.slice(0, SEARCHED_SOURCE),
    symbols.length,
    symbols,
  ).find(({ tokens }) => symbols.every((symbol) => tokens.includes(symbol)));
  return listed?.tokens ?? symbols.toSorted();
}

function adviceFor(trial: Trial | undefined, variant: Variant): string {
  if (!trial) return "";
  const { exchange, moves } = trial;
  if (moves.length === 0 && holdsCode(textFrom(exchange, "stderr"), variant)) {
    return ". It printed a code to standard error (stderr), but guesses are read from standard output";
  }
  const output = textFrom(exchange, "program");
  const other = Object.values(NAMED_GAMES).find(
    (rival) => rival.form !== variant.form && holdsCode(output, rival),
  );
  if (!other || holdsCode(output, variant)) return "";
  return `. It printed ${other.form}, so it may need --variant ${other.name}`;
}

function holdsCode(text: string, variant: Variant): boolean {
  return findMentions(text, variant.length, ownSymbols(variant)).some(
    (mention) => rate(surroundingsOf(text, mention)) >= 0,
  );
}
