// Finds a console program's dialect. The likeliest candidate plays until it loses a trial game, and
// what the program said suggests more candidates. One that clearly works ends the search; otherwise
// the most promising play all the trial games, and the best of them is taken if it is good enough.
import type { Variant } from "../../game/rules/variants.ts";
import { FIRST_TRIALS } from "../programs/trial-secrets.ts";
import { alternativesTo } from "./alternatives.ts";
import { Candidate } from "./candidate.ts";
import { skippedAGuess } from "./misreadings.ts";
import type { Trials } from "./trials.ts";

const MOST_COST = 16;
const MOST_TRIALS = 150;
const FINALISTS = 3;

/** Enough to tell a bug from a misreading, so the leader plays them however slow it is. */
const LEAST_TRIALS = 6;

/** The best candidate, which may be no good. */
export async function searchDialects(trials: Trials): Promise<Candidate | undefined> {
  const tried = await explore(trials);
  const sure = tried.find((candidate) => isSure(candidate, trials.program.variant));
  if (sure) return sure;

  const [leader, ...rest] = tried.toSorted(byPromise);
  if (!leader || leader.guesses === 0) return leader;
  const isRival = (rival: Candidate): boolean =>
    leader.wins === FIRST_TRIALS ? rival.wins === FIRST_TRIALS : rival.wins + rival.fit.fitting > 0;
  const finalists = [leader, ...rest.filter(isRival)].slice(0, FINALISTS);
  if (finalists.length === 1 && leader.wins === FIRST_TRIALS) return leader;

  for (const finalist of finalists) {
    const least = finalist === leader && leader.wins + leader.fit.fitting > 0 ? LEAST_TRIALS : 0;
    for (const secret of trials.terms.secrets.slice(finalist.trials.length)) {
      // Dialects are compared only on the same games.
      if (trials.areSpent && finalist.trials.length >= least) return leader;
      await trials.play(finalist, secret);
    }
    if (finalist.wins === 0 && !trials.areSpent) await playOwnGuesses(finalist, trials);
  }
  return finalists.toSorted(byResult)[0];
}

async function explore(trials: Trials): Promise<Candidate[]> {
  const { variant, dialect: plain } = trials.program;
  const { given, secrets, budget } = trials.terms;
  const tried: Candidate[] = [];
  const seen = new Set<string>();
  let queue = [{ next: new Candidate(variant, plain, 0, 0), parentReach: 0 }];
  let mostCost = MOST_COST;

  for (let first = queue.shift(); first; first = queue.shift()) {
    const { next } = first;
    if (trials.areSpent || trials.played.length >= MOST_TRIALS) break;
    const key = JSON.stringify(next.proposed);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const secret of secrets.slice(0, FIRST_TRIALS)) {
      if ((await trials.play(next, secret)).fault) break;
    }
    const answers = given.answers ? 0 : next.proposed.answers.length;
    if (next.trials.some((trial) => skippedAGuess(trial, answers))) continue;
    tried.push(next);
    if (isSure(next, variant)) break;
    // Once one nearly works, only its near neighbours could do better.
    if (nearlyWorks(next)) mostCost = Math.min(mostCost, next.cost + 5);
    const parentReach = next.reach;
    queue.push(
      ...alternativesTo(next, variant, plain, given).map((next) => ({ next, parentReach })),
    );
    // When time is short, it goes on from whichever dialect has got furthest.
    const haste = budget.isSpent ? MOST_COST : 0;
    queue = queue
      .filter(({ next }) => next.cost <= mostCost)
      .sort((a, b) => haste * (b.parentReach - a.parentReach) + a.next.cost - b.next.cost);
  }
  return tried;
}

/** The easiest secrets of all for a program with a bug: codes that it has reasoned its way to. */
async function playOwnGuesses(candidate: Candidate, trials: Trials): Promise<void> {
  if (candidate.fit.fitting === 0) return;
  const thirdGuesses = candidate.trials.flatMap(({ moves }) => moves[2]?.guess ?? []);
  for (const secret of [...new Set(thirdGuesses)].slice(0, FIRST_TRIALS)) {
    await trials.play(candidate, () => secret);
  }
}

function isSure(candidate: Candidate, variant: Variant): boolean {
  const { fitting, tested } = candidate.fit;
  // Strong programs make guesses that cannot win, but then they are quick.
  const isQuick = candidate.guesses <= FIRST_TRIALS * (variant.length + 2);
  return (
    candidate.wins === FIRST_TRIALS && !candidate.isDoubtful && (fitting === tested || isQuick)
  );
}

function nearlyWorks(candidate: Candidate): boolean {
  const { fitting, tested } = candidate.fit;
  return candidate.wins === FIRST_TRIALS || (fitting >= 3 && fitting === tested);
}

function byPromise(a: Candidate, b: Candidate): number {
  return (
    b.wins - a.wins ||
    (a.wins > 0 ? Number(a.isDoubtful) - Number(b.isDoubtful) : 0) ||
    b.fit.fitting - a.fit.fitting ||
    Math.min(b.guesses, 2) - Math.min(a.guesses, 2) ||
    a.cost - b.cost
  );
}

function byResult(a: Candidate, b: Candidate): number {
  const guessesPerWin = ({ trials, wins }: Candidate): number =>
    trials.reduce((sum, { fault, moves }) => sum + (fault ? 0 : moves.length), 0) / (wins || 1);
  return (
    b.wins / b.trials.length - a.wins / a.trials.length ||
    Number(a.isDoubtful) - Number(b.isDoubtful) ||
    guessesPerWin(a) - guessesPerWin(b)
  );
}
