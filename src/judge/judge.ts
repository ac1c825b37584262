import { createBot, type Strategy } from "../game/bots/strategies.ts";
import type { Entry, JudgedGame } from "../grading/entry.ts";
import type { MarkScale } from "../grading/marks.ts";
import { FIRST_ROUND_GAMES, planPlayOff } from "../grading/play-off.ts";
import { collectResults, type Results, withPlayOff } from "../grading/results.ts";
import type { Review } from "../grading/review.ts";
import { dealer } from "../runner/runs/seed.ts";
import { note, printable } from "../terminal/output.ts";
import type { Conditions } from "./attempt.ts";
import type { Class } from "./class.ts";
import type { Submission } from "./intake/submission.ts";
import { type Player, playHouseBot } from "./players.ts";
import { prepare } from "./prepare.ts";
import { narrate, progress } from "./progress.ts";
import { reviewInThread } from "./reviewer.ts";
import { LIMITS } from "./sandbox/limits.ts";
import { Schedule } from "./schedule.ts";

export interface Plan extends Conditions {
  readonly seed: string;
  readonly jobs: number;
  /** Exactly this many each, and no play-off. */
  readonly games?: number;
  readonly yardstick?: Strategy;
  readonly marks?: MarkScale;
}

interface Round {
  readonly schedule: Schedule;
  readonly secrets: readonly string[];
  readonly advance: ReturnType<typeof progress>;
}

/** Gives the first round's results, and then, if there is a play-off, the final ones. */
export async function* judge(work: Class, plan: Plan): AsyncGenerator<Results> {
  const { variant, seed, yardstick, timeoutSeconds, marks } = plan;
  const house = yardstick && createBot(yardstick, variant, "1");
  const schedule = new Schedule(plan.jobs);
  const roundOf = (entries: number, games: number, name?: string): Round => ({
    schedule,
    secrets: Array.from({ length: games }, dealer(variant, seed, name)),
    advance: progress(entries * games),
  });

  const games = plan.games ?? FIRST_ROUND_GAMES;
  const first = roundOf(work.submissions.length, games);
  const entries = await Promise.all(work.submissions.map((each) => enter(each, plan, first)));
  // Counting holds up this process, so it waits until no program is being timed.
  if (house) {
    const games = first.secrets.map((secret) => playHouseBot(house, variant, secret));
    const name = `${yardstick} (house bot)`;
    entries.push({ name, status: "judged", isYardstick: true, sources: [], notes: [], games });
  }
  const sandbox = plan.sandbox ? `no network, ${LIMITS.memoryMegabytes} MB of memory` : "none";
  const terms = { variant, seed, games, timeoutSeconds, sandbox, marks };
  const results = {
    ...collectResults(terms, entries),
    skipped: work.skipped,
    matching: work.matching,
  };
  yield results;

  const playOff = plan.games === undefined && planPlayOff(results.firstRound);
  if (!playOff) return;
  note(
    `${playOff.names.length} entries are too close to call, so each plays ${playOff.games} fresh games. The first round's results are saved.`,
  );
  const second = roundOf(playOff.names.length, playOff.games, "play-off");
  const played = entries.flatMap(({ name, player }) =>
    player && playOff.names.includes(name)
      ? play(name, player, second).then((games) => [name, games] as const)
      : [],
  );
  yield withPlayOff(results, new Map(await Promise.all(played)));
}

async function enter(
  submission: Submission,
  plan: Plan,
  round: Round,
): Promise<Entry & { player?: Player; review?: Review }> {
  const { name } = submission;
  const entry = await round.schedule.runOrStepAside(() =>
    narrate(name, (onStep) => prepare(submission, plan, onStep)),
  );
  if (!entry.player) {
    note(printable(`${name}: ${entry.notes.join(" ")}`));
    round.advance(name, round.secrets.length);
    return { ...entry, games: [] };
  }
  note([`${name} (${entry.language})`, ...(entry.learned ?? [])].map(printable).join("\n  "));
  const played = { ...entry, games: await play(name, entry.player, round) };
  return {
    ...played,
    review: await round.schedule.run(() => reviewInThread(plan.variant, played)),
  };
}

/** Plays every secret, on as many cores as are free. */
async function play(
  name: string,
  player: Player,
  { schedule, secrets, advance }: Round,
): Promise<JudgedGame[]> {
  const { batch } = player;
  const batches = Array.from({ length: Math.ceil(secrets.length / batch) }, (_, at) =>
    schedule.run(() =>
      player.play(secrets.slice(at * batch, (at + 1) * batch), () => advance(name)),
    ),
  );
  return (await Promise.all(batches)).flat();
}
