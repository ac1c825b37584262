import { NAMED_GAMES, type Variant } from "../../game/rules/variants.ts";
import { textFrom } from "../../referee/played-game.ts";
import type { Finding, Program, TrialTerms } from "../programs/program.ts";
import type { Candidate, Trial } from "./candidate.ts";
import { findMentions } from "./mentions.ts";
import { balkedAtNoPegs, missedAGuess, stopsWhenSure } from "./misreadings.ts";
import { rate, surroundingsOf } from "./places.ts";
import { searchDialects } from "./search.ts";
import { ownSymbols } from "./symbols.ts";
import { Trials } from "./trials.ts";

const WINS_BEYOND_CHANCE = 4;
const LEAST_FITTING_SHARE = 1 / 3;
const SEARCHED_SOURCE = 100_000;
const ADVICE = {
  nameTheCode: "It stops when one code is left: have it print that code as its last guess",
  stderr: "It printed a code to standard error (stderr), but guesses are read from standard output",
  flush:
    "It waits for input before it has printed anything, so its guess is likely to be held in a buffer: flush the output after each guess, as std::endl does in C++",
  read: "It never reads its input, so it gets no feedback: it may be playing against itself",
  py: "On Windows, Python is often started by py, not python3",
  timeout: "If it is only slow, give it a longer --timeout",
};

export async function learnConsole(program: Program, terms: TrialTerms): Promise<Finding> {
  const { variant } = program;
  const { given } = terms;
  const trials = new Trials(program, terms);
  const best = await searchDialects(trials);
  if (!best) throw new Error("no dialect was tried");

  const foreign = best.trials.filter(({ fault }) => fault?.isForeign);
  // A program for more colours than this variant has can win some of its games, but badly.
  const playsAnotherGame = foreign.length * 3 >= best.trials.length;
  const misread = best.trials.filter((trial) => missedAGuess(trial) || balkedAtNoPegs(trial));
  const stopsShort = stopsWhenSure(best.trials, variant);
  const isUnderstood =
    hasEarnedWins(best, best.trials.length < terms.secrets.length) &&
    !playsAnotherGame &&
    misread.length === 0 &&
    !stopsShort;
  if (isUnderstood || (given.feedback && best.guesses > 0)) {
    const symbols = given.symbols ? best.dialect.symbols : inOrder(program, best.dialect.symbols);
    return { program: { ...program, dialect: { ...best.dialect, symbols } }, trials: best.trials };
  }

  const [plain] = trials.played;
  const isBuffered = holdsOutputBack(trials.played);
  const telling = isBuffered ? [plain] : playsAnotherGame ? foreign : [...misread, ...best.trials];
  const trial = telling.find((one) => one?.fault);
  const sentences = [
    `no dialect suits the program${trial?.fault ? `; in a trial game it ${trial.fault.detail}` : ""}`,
    stopsShort ? ADVICE.nameTheCode : trial && adviceFor(trial, variant, isBuffered),
    // The right dialect may be the one that sets it thinking for too long.
    (trials.hasTimedOut || terms.budget.isSpent) && ADVICE.timeout,
  ];
  const reason = sentences.filter(Boolean).join(". ");
  return { reason, exchange: trial?.exchange ?? [], trials: best.trials };
}

/** It began by waiting in silence, and whatever it was told, it never showed a guess and waited. */
function holdsOutputBack(trials: readonly Trial[]): boolean {
  const waits = trials
    .flatMap(({ player }) => player.halts)
    .filter(({ halt }) => halt === "waiting");
  return waits.length > 0 && waits.every(({ output }) => output === "");
}

/** A wrong dialect wins now and then by chance, but its guesses do not fit the feedback. */
function hasEarnedWins({ wins, fit }: Candidate, wasCutShort: boolean): boolean {
  if (wins >= WINS_BEYOND_CHANCE) return true;
  const share = wasCutShort ? 2 * LEAST_FITTING_SHARE : LEAST_FITTING_SHARE;
  return wins > 0 && fit.fitting > 0 && fit.fitting >= fit.tested * share;
}

/** Letters and colours were given digits as they were met. The source's own order reads better. */
function inOrder({ variant, launch }: Program, symbols: readonly string[]): readonly string[] {
  // A symbol that has yet to be met keeps its place at the end.
  if (variant.symbolNoun !== "digit" || /[\d<]/.test(symbols.join(""))) return symbols;
  const listed = findMentions(
    launch.source.slice(0, SEARCHED_SOURCE),
    symbols.length,
    symbols,
  ).find(({ tokens }) => symbols.every((symbol) => tokens.includes(symbol)));
  return listed?.tokens ?? symbols.toSorted();
}

function adviceFor(trial: Trial, variant: Variant, isBuffered: boolean): string | undefined {
  const { exchange, moves, fault, player } = trial;
  if (
    moves.length === 0 &&
    holdsCode(textFrom(exchange, "stderr"), variant) &&
    fault?.cause !== "crash"
  ) {
    return ADVICE.stderr;
  }
  if (isBuffered) return ADVICE.flush;
  // That is how cmd, and the stub that opens the Store, say that there is no such program.
  if (/status 9009|'python3?' is not recognized/.test(fault?.detail ?? "")) return ADVICE.py;
  const output = textFrom(exchange, "program");
  if (player.readsNothing && fault?.cause !== "crash" && holdsCode(output, variant))
    return ADVICE.read;
  const { colors } = NAMED_GAMES;
  if (holdsCode(output, variant) || !holdsCode(output, colors)) return undefined;
  return `It printed ${colors.form}, so it may need --variant colors`;
}

function holdsCode(text: string, variant: Variant): boolean {
  return findMentions(text, variant.length, ownSymbols(variant)).some(
    (mention) => rate(surroundingsOf(text, mention)) >= 0,
  );
}
