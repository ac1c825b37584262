import pLimit from "p-limit";
import { createBot, type Strategy } from "../game/bots/strategies.ts";
import type { Entry } from "../grading/entry.ts";
import { FIRST_ROUND_GAMES, planPlayOff } from "../grading/play-off.ts";
import { collectResults, type Results, withPlayOff } from "../grading/results.ts";
import { rankRound, tallyOf } from "../grading/scoring.ts";
import type { Program } from "../runner/programs/program.ts";
import { dealer } from "../runner/runs/seed.ts";
import { note, printable, showProgress } from "../terminal/output.ts";
import { type Conditions, prepare } from "./prepare.ts";
import { playHouseBot, playRound } from "./rounds.ts";
import { LIMITS } from "./sandbox/limits.ts";
import type { Found } from "./submissions.ts";

export interface Plan extends Conditions {
  readonly seed: string;
  readonly jobs: number;
  /** Exactly this many each, and no play-off. */
  readonly games?: number;
  readonly yardstick?: Strategy;
}

/** Gives the first round's results, and then, if there is a play-off, the final ones. */
export async function* judge({ submissions, skipped }: Found, plan: Plan): AsyncGenerator<Results> {
  const { variant, seed, yardstick } = plan;
  const house = yardstick && createBot(yardstick, variant, "1");
  const limit = pLimit(plan.jobs);
  const secrets = Array.from({ length: plan.games ?? FIRST_ROUND_GAMES }, dealer(variant, seed));
  const programs = new Map<string, Program>();

  let advance = progress(submissions.length * secrets.length);
  const entries = await Promise.all(
    submissions.map(async (submission): Promise<Entry> => {
      const { program, ...entry } = await limit(() => prepare(submission, plan));
      if (!program) {
        note(printable(`${entry.name}: ${entry.notes.join(" ")}`));
        advance(entry.name, secrets.length);
        return { ...entry, games: [] };
      }
      const lines = entry.learned?.map((line) => `  ${printable(line)}`) ?? [];
      note([printable(`${entry.name} (${entry.language})`), ...lines].join("\n"));
      programs.set(entry.name, program);
      const games = await playRound(program, secrets, limit, () => advance(entry.name));
      return { ...entry, games };
    }),
  );
  // Counting holds up this process, so it waits until no program is being timed.
  if (house) {
    const games = secrets.map((secret) => playHouseBot(house, variant, secret));
    const name = `${yardstick} (house bot)`;
    entries.push({ name, status: "judged", isYardstick: true, sources: [], notes: [], games });
  }
  const { timeoutSeconds } = plan;
  const sandbox = plan.sandbox ? `no network, ${LIMITS.memoryMegabytes} MB of memory` : "none";
  const terms = { variant, seed, games: secrets.length, timeoutSeconds, sandbox };
  const results = collectResults(terms, entries, skipped);
  yield results;

  const playOff = plan.games === undefined && planPlayOff(results.firstRound);
  if (!playOff) return;
  note(
    `${playOff.names.length} entries are too close to call, so each plays ${playOff.games} fresh games. The first round's results are saved.`,
  );
  const fresh = Array.from({ length: playOff.games }, dealer(variant, seed, "play-off"));
  advance = progress(playOff.names.length * fresh.length);
  const played = await Promise.all(
    [...programs]
      .filter(([name]) => playOff.names.includes(name))
      .map(async ([name, program]) => ({
        name,
        games: await playRound(program, fresh, limit, () => advance(name)),
      })),
  );
  const tallies = new Map(played.map(({ name, games }) => [name, tallyOf(variant, games)]));
  yield withPlayOff(results, rankRound(variant, tallies));
}

function progress(total: number): (name: string, games?: number) => void {
  let done = 0;
  return (name, games = 1) => {
    done += games;
    showProgress(done, total, printable(name).slice(0, 30));
  };
}
