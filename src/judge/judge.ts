import { createBot, type Strategy } from "../game/bots/strategies.ts";
import type { Variant } from "../game/rules/variants.ts";
import type { MarkScale } from "../grading/marks.ts";
import { FIRST_ROUND_GAMES, planPlayOff } from "../grading/play-off.ts";
import { collectResults, type Results, withPlayOff } from "../grading/results.ts";
import { dealer } from "../runner/runs/seed.ts";
import { note } from "../terminal/output.ts";
import type { Conditions } from "./attempt.ts";
import type { Class } from "./class.ts";
import { playHouseBot } from "./players.ts";
import { prepare } from "./prepare.ts";
import { narrate, progress } from "./progress.ts";
import { play, playEntry, type Round } from "./round.ts";
import { LIMITS } from "./sandbox/limits.ts";
import { Schedule } from "./schedule.ts";

export interface Plan extends Conditions {
  readonly seed: string;
  readonly jobs: number;
  /** Exactly this many each, with no play-off and no exact scores. */
  readonly games?: number;
  readonly yardstick?: Strategy;
  readonly marks?: MarkScale;
}

/** Gives the first round's results, and then, if there is a play-off, the final ones. */
export async function* judge(work: Class, plan: Plan): AsyncGenerator<Results> {
  const { variant, seed, yardstick, timeoutSeconds, marks } = plan;
  const house = yardstick && createBot(yardstick, variant, "1");
  const schedule = new Schedule(plan.jobs);
  const roundOf = (entries: number, games: number, name?: string): Round => ({
    variant,
    schedule,
    secrets: Array.from({ length: games }, dealer(variant, seed, name)),
    advance: progress(entries * games),
  });

  const games = plan.games ?? FIRST_ROUND_GAMES;
  const first = roundOf(work.submissions.length, games);
  const onOtherRules = watchForOtherRules(work.submissions.length, variant);
  const entries = await Promise.all(
    work.submissions.map(async (submission) => {
      const prepared = await schedule.runOrStepAside(() =>
        narrate(submission.name, (onStep) => prepare(submission, plan, onStep)),
      );
      if (prepared.otherRules) onOtherRules(prepared.otherRules);
      return playEntry(prepared, first, plan.games === undefined);
    }),
  );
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
    `${playOff.names.length} entries are too close to call, so there is a play-off of ${playOff.games} fresh games. The first round's results are saved.`,
  );
  const finalists = entries.filter(({ name }) => playOff.names.includes(name));
  const sampled = finalists.filter(({ isExact }) => !isExact).length;
  const second = roundOf(sampled, playOff.games, "play-off");
  const played = finalists.map(
    async ({ name, player, isExact }) =>
      [name, player && !isExact ? await play(name, player, second) : []] as const,
  );
  yield withPlayOff(results, new Map(await Promise.all(played)));
}

/** Speaks up once, as soon as trial games show that over half of the class fits one other game. */
function watchForOtherRules(entries: number, variant: Variant): (rules: Variant) => void {
  const counts = new Map<string, number>();
  const most = Math.floor(entries / 2) + 1;
  return ({ name }) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    if (counts.get(name) !== most) return;
    note(
      `\nwarning: most of these entries fit other rules than ${variant.name}. If the class was set those, press Ctrl-C and judge again with --variant ${name}\n`,
    );
  };
}
