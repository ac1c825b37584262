// One entry's way through a round: its trials, its games and its review.
import type { Variant } from "../game/rules/variants.ts";
import type { Entry, JudgedGame } from "../grading/entry.ts";
import type { Review } from "../grading/review.ts";
import { describeOtherRules, rulesThatFit } from "../runner/programs/other-rules.ts";
import { note, printable } from "../terminal/output.ts";
import type { Player } from "./players.ts";
import type { Prepared } from "./prepare.ts";
import { narrate, type progress } from "./progress.ts";
import { reviewInThread } from "./reviewer.ts";
import type { Schedule } from "./schedule.ts";

export interface Round {
  readonly variant: Variant;
  readonly schedule: Schedule;
  readonly secrets: readonly string[];
  readonly advance: ReturnType<typeof progress>;
}

export interface Played extends Entry {
  readonly player?: Player;
  readonly review?: Review;
}

/** With `mayBeExact`, a function bot plays every secret instead, if it can. */
export async function playEntry(
  prepared: Prepared,
  round: Round,
  mayBeExact: boolean,
): Promise<Played> {
  const { name, player, language, learned = [] } = prepared;
  if (!player) return withoutGames(prepared, round);
  note([`${name} (${language})`, ...learned].map(printable).join("\n  "));

  const walk = mayBeExact ? await walkTree(name, player, round) : undefined;
  const refusal = walk?.status === "not_built" ? walk : !walk?.isExact && prepared.ifInexact;
  if (refusal) {
    const { status, notes, evidence } = refusal;
    return withoutGames({ ...prepared, status, notes, evidence }, round);
  }
  if (walk?.isExact) round.advance(name, round.secrets.length);
  const games = walk?.isExact ? walk.games : await play(name, player, round);

  const hasLost = games.some(({ fault }) => fault);
  const rules = hasLost && (rulesThatFit(round.variant, games) ?? prepared.otherRules);
  const notes = [
    ...prepared.notes,
    ...(walk?.notes ?? []),
    ...(rules ? [`${describeOtherRules(rules)}.`] : []),
  ];
  const entry = { ...prepared, games, isExact: walk?.isExact, notes };
  return { ...entry, review: await round.schedule.run(() => reviewInThread(round.variant, entry)) };
}

/** Plays every secret of the round, on as many cores as are free. */
export async function play(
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

async function walkTree(
  name: string,
  { playEverySecret }: Player,
  { schedule }: Round,
): Promise<Entry | undefined> {
  if (!playEverySecret) return undefined;
  return schedule.run(() =>
    narrate(name, (onStep) => {
      onStep("playing every secret");
      return playEverySecret((done, total) => onStep(`playing every secret (${done} of ${total})`));
    }),
  );
}

function withoutGames(prepared: Prepared, { advance, secrets }: Round): Played {
  note(printable(`${prepared.name}: ${prepared.notes.join(" ")}`));
  advance(prepared.name, secrets.length);
  return { ...prepared, games: [] };
}
