// Finds a console program's dialect. The likeliest candidate plays until it loses a trial game, and
// what the program said suggests more candidates. One that clearly works ends the search; otherwise
// the most promising play all the trial games, and the best of them is taken if it is good enough.
import type { Variant } from "../../game/rules/variants.ts";
import type { Dialect, Program } from "../programs/program.ts";
import { FIRST_TRIALS, trialSecrets } from "../programs/trial-secrets.ts";
import { alternativesTo } from "./alternatives.ts";
import { Candidate } from "./candidate.ts";
import { skippedAGuess } from "./misreadings.ts";
import { Trials } from "./trials.ts";

const MOST_COST = 16;
const FINALISTS = 3;

/** The best candidate, which may be no good, and whether any trial game ran out of time. */
export async function searchDialects(
  program: Program,
  given: Partial<Dialect>,
): Promise<{ best?: Candidate; hasTimedOut: boolean }> {
  const trials = new Trials(program);
  const best = await chooseAmong(await explore(program, given, trials), program.variant, trials);
  return { best, hasTimedOut: trials.hasTimedOut };
}

async function chooseAmong(
  tried: readonly Candidate[],
  variant: Variant,
  trials: Trials,
): Promise<Candidate | undefined> {
  const sure = tried.find((candidate) => isSure(candidate, variant));
  if (sure) return sure;

  const [leader, ...rest] = tried.toSorted(byPromise);
  if (!leader || leader.guesses === 0) return leader;
  const isRival = (rival: Candidate): boolean =>
    leader.wins === FIRST_TRIALS ? rival.wins === FIRST_TRIALS : rival.wins + rival.fit.fitting > 0;
  const finalists = [leader, ...rest.filter(isRival)].slice(0, FINALISTS);
  if (finalists.length === 1 && leader.wins === FIRST_TRIALS) return leader;

  for (const finalist of finalists) {
    for (const secret of trialSecrets(variant).slice(finalist.trials.length)) {
      await trials.play(finalist, secret);
    }
    if (finalist.wins === 0) await playOwnGuesses(finalist, trials);
  }
  return finalists.toSorted(byResult)[0];
}

async function explore(
  { variant, dialect: plain }: Program,
  given: Partial<Dialect>,
  trials: Trials,
): Promise<Candidate[]> {
  const tried: Candidate[] = [];
  const seen = new Set<string>();
  const queue = [new Candidate(variant, plain, 0, 0)];
  let mostCost = MOST_COST;

  for (let next = queue.shift(); next && next.cost <= mostCost; next = queue.shift()) {
    if (trials.areSpent) break;
    const key = JSON.stringify(next.proposed);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const secret of trialSecrets(variant).slice(0, FIRST_TRIALS)) {
      if ((await trials.play(next, secret)).fault) break;
    }
    const answers = given.answers ? 0 : next.proposed.answers.length;
    if (next.trials.some((trial) => skippedAGuess(trial, answers))) continue;
    tried.push(next);
    if (isSure(next, variant)) break;
    // Once one nearly works, only its near neighbours could do better.
    if (nearlyWorks(next)) mostCost = Math.min(mostCost, next.cost + 5);
    queue.push(...alternativesTo(next, variant, plain, given));
    queue.sort((a, b) => a.cost - b.cost);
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
