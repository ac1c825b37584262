// What the organizer does to an event, short of playing it.
import { closeForHandIns } from "../../admin/terms.ts";
import type { EventChanges, NewEvent } from "../../api/admin-events.ts";
import { namesMissingFrom } from "../../game/rules/events.ts";
import { isoTime } from "../../game/rules/time.ts";
import { plural } from "../../game/rules/words.ts";
import { isDue, playFinal } from "./final.ts";
import { api, type Contest, desk, keep, state } from "./store.ts";

export const HOUR_MS = 3_600_000;
const PLAY_OFF = /(-play-off)+$/;
/** Four times the games halve the intervals. */
const PLAY_OFF_FACTOR = 4;
const MOST_PLAY_OFF_GAMES = 1000;

/** This computer's clock may be wrong, and a deadline is the server's. Never early, by a second. */
export async function serverTime(): Promise<number> {
  const { headers } = await fetch("/favicon.svg", { cache: "no-store" });
  return (Date.parse(headers.get("Date") ?? "") || Date.now()) + 1000;
}

export function botNames(): string[] {
  return state.saved.class?.bots.flatMap((bot) => bot?.name ?? []) ?? [];
}

export async function createContest(body: NewEvent): Promise<void> {
  const { slug, warnings } = await api.call("POST /admin/events", { body });
  keep({ slug });
  for (const warning of warnings) desk.say(warning);
}

export async function amendContest(
  { event: { slug } }: Contest,
  body: EventChanges,
): Promise<void> {
  const { warnings } = await api.call("PATCH /admin/events/{slug}", { params: { slug }, body });
  for (const warning of warnings) desk.say(warning);
}

/** Latecomers join the contest that the class is in, unless it is over. */
export async function enterNewcomers(classBefore: readonly string[]): Promise<void> {
  const { contest } = state;
  if (!contest || contest.event.status === "closed" || finalOf(contest.event.slug)) return;
  const now = botNames();
  const isSameClass =
    namesMissingFrom(now, contest.event.entrants).length < contest.event.entrants.length;
  const addEntrants = namesMissingFrom(classBefore, now);
  if (!isSameClass || addEntrants.length === 0) return;
  await amendContest(contest, { addEntrants });
  desk.say(`Entered in ${contest.event.slug}.`);
}

/** Whatever stands between the event and its games is put right first. */
export async function startFinal(contest: Contest): Promise<void> {
  const { event, entries } = contest;
  if (event.status === "upcoming") {
    const missing = entries.filter(({ handIn }) => !handIn).length;
    const who =
      missing > 0
        ? `${plural(missing, "student has", "students have")} not handed in`
        : "Everyone has handed in";
    await desk.confirm(
      `End the hand-ins now, before the deadline? ${who}, and nothing later will count.`,
    );
    await amendContest(contest, { opensAt: isoTime(await serverTime()) });
  } else if (event.status === "closed" && entries.some((entry) => isDue(entry, event.games))) {
    await amendContest(contest, { closesAt: closeForHandIns(event.opensAt) });
  }
  void playFinal(event.slug);
}

/** The event that this one is a play-off of, if it is one. */
export function finalOf(slug: string): string | undefined {
  return PLAY_OFF.test(slug) ? slug.replace(PLAY_OFF, "") : undefined;
}

export function playOffOf(slug: string): string {
  return `${slug}-play-off`;
}

/** The leader, down to the last bot that luck could have kept behind it. */
export function contenders({ event, board }: Contest): string[] {
  const [leader] = board.standings;
  if (event.status !== "closed" || board.verdict.certainty !== "close" || !leader) return [];
  const bySkill = event.rankBy === "skill";
  const high = (bySkill ? leader.skillHigh : leader.high) ?? Number.POSITIVE_INFINITY;
  const names = board.standings
    .filter((row) => row.games > 0 && ((bySkill ? row.skillLow : row.low) ?? 0) <= high)
    .map(({ player }) => player);
  return names.length > 1 ? names : [];
}

/** Its games alone decide. It keeps the final's deadline, so that no later hand-in slips in. */
export async function startPlayOff(contest: Contest): Promise<void> {
  const { slug, variant, games, rankBy, playsHandIns, opensAt } = contest.event;
  const now = await serverTime();
  const times = playsHandIns
    ? { opensAt, closesAt: closeForHandIns(opensAt) }
    : { opensAt: isoTime(now), closesAt: isoTime(now + HOUR_MS) };
  await createContest({
    ...{ slug: playOffOf(slug), variant, rankBy, playsHandIns, ...times },
    games: Math.max(games, Math.min(games * PLAY_OFF_FACTOR, MOST_PLAY_OFF_GAMES)),
    entrants: contenders(contest),
  });
  if (playsHandIns) void playFinal(playOffOf(slug));
}
