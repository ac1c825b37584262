// The final. The server knows how far it has got, so any tab can take it up at any point.
import { sweepUntilDone } from "../../admin/sweep.ts";
import { NoAnswer } from "../../api/exchange.ts";
import type { Entry } from "../../api/hand-ins.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { BotFault } from "../../referee/function/faults.ts";
import { recall, remember } from "../browser/storage.ts";
import { SandboxFailure } from "../sandbox/sandbox.ts";
import { playEntrant } from "./entrant.ts";
import { api, desk, goTo, keep, readServer, showFailure, state, update } from "./store.ts";

export interface Progress {
  readonly player?: string;
  /** In entrants, with a part for the one that is playing. */
  readonly done: number;
  readonly total: number;
  readonly msLeft?: number;
  /** Why nothing is being played for the moment. */
  readonly waiting?: string;
}

/** The event whose final is under way in this browser. */
const UNDER_WAY = "organizer.playing";
/** An entrant's name, once for each time that the page has died while playing it. */
const UNFINISHED = "organizer.unfinished";
const MOST_CRASHES = 2;
const CRASHES_THE_PAGE: BotFault = {
  cause: "crash",
  detail: "brought down the whole page twice",
  advice: "It may have run out of memory.",
};
const PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 5000;
const REDRAW_MS = 500;

// Two tabs would slow each other's bots, so the one that starts last plays.
const tabs = new BroadcastChannel(UNDER_WAY);
let current: AbortController | undefined;
tabs.onmessage = ({ data }) => {
  if (data === "left") return resumeFinal();
  if (current) desk.say("The final goes on in another tab.");
  current?.abort();
};
addEventListener("pagehide", () => {
  if (!current) return;
  remember(UNFINISHED, "");
  tabs.postMessage("left");
});

/** An entry that has a hand-in, and games still to play. */
export function isDue({ handIn, hidden, ended }: Entry, games: number): boolean {
  return handIn !== null && !hidden && ended < games;
}

export function resumeFinal(): void {
  const slug = recall(UNDER_WAY);
  if (state.events.some((event) => event.slug === slug && event.status !== "closed"))
    void playFinal(slug);
}

export function pauseFinal(): void {
  remember(UNDER_WAY, "");
  current?.abort();
}

/** Plays every hand-in that is due, and then closes the event. */
export async function playFinal(slug: string): Promise<void> {
  if (current) return;
  current = new AbortController();
  const { signal } = current;
  tabs.postMessage("started");
  remember(UNDER_WAY, slug);
  keep({ slug });
  update({ playing: { done: 0, total: 0 }, step: "final", output: [] });
  try {
    for (let round = 1; ; round++) {
      if (await playRound(slug, signal).catch((error) => passOver(error, signal))) break;
      await new Promise((resume) =>
        setTimeout(resume, Math.min(round * PAUSE_MS, LONGEST_PAUSE_MS)),
      );
    }
    remember(UNDER_WAY, "");
    await readServer();
    goTo("result");
  } catch (error) {
    if (!signal.aborted) {
      remember(UNDER_WAY, "");
      showFailure(error);
    }
  }
  current = undefined;
  update({ playing: undefined });
}

/** Whether the final is over. If not, the server is asked again what is left. */
async function playRound(slug: string, signal: AbortSignal): Promise<boolean> {
  signal.throwIfAborted();
  const params = { slug };
  const event = await api.call("GET /events/{slug}", { params });
  if (event.status === "closed") return true;
  const { entries } = await api.call("GET /admin/events/{slug}/entries", { params });
  const due = entries.filter((entry) => isDue(entry, event.games));
  if (event.status === "open" && due.length === 0) {
    const { pending } = await api.call("POST /admin/events/{slug}/close", { params });
    await sweepUntilDone({ api, progress: () => undefined }, pending);
    return true;
  }

  const total = entries.filter(({ handIn, hidden }) => handIn && !hidden).length;
  const startedAt = performance.now();
  let drawnAt = 0;
  for (const [index, entry] of event.status === "open" ? due.entries() : []) {
    if (await isOnItsWayToHistory(entry, event.games)) continue;
    const onProgress = (share: number): void => {
      const now = performance.now();
      if (share > 0 && now - drawnAt < REDRAW_MS) return;
      drawnAt = now;
      const played = index + share;
      const msLeft = index > 0 ? ((now - startedAt) / played) * (due.length - played) : undefined;
      update({
        playing: { player: entry.player, done: total - due.length + played, total, msLeft },
      });
    };
    const onCause = (sha256: string, cause: string): void =>
      keep({ causes: { ...state.saved.causes, [`${slug} ${sha256}`]: cause } });
    onProgress(0);
    await countingCrashes(entry, (verdict) =>
      playEntrant({ api, event, signal, onProgress, onCause }, entry, verdict),
    );
  }
  return false;
}

async function isOnItsWayToHistory({ started, live }: Entry, games: number): Promise<boolean> {
  if (started < games) return false;
  const matches = await Promise.all(
    live.map((id) => api.call("GET /matches/{id}", { params: { id } })),
  );
  return matches.every(({ status }) => status !== "live");
}

/** Some browsers let a bot take the whole tab down. Only a person can tell that from a flat battery. */
async function countingCrashes(
  { player }: Entry,
  play: (verdict?: BotFault) => Promise<void>,
): Promise<void> {
  const before = recall(UNFINISHED)
    .split(" ")
    .filter((name) => name === player);
  const isToBlame =
    before.length >= MOST_CRASHES &&
    confirm(
      `This page has died twice while ${player} played. Give that bot the worst score, and go on? Cancel tries it again.`,
    );
  remember(UNFINISHED, [...before, player].join(" "));
  await play(isToBlame ? CRASHES_THE_PAGE : undefined).finally(() => remember(UNFINISHED, ""));
}

/** Neither the network's faults nor the browser's may cost a student a game. */
function passOver(error: unknown, signal: AbortSignal): false {
  const code = error instanceof Refusal ? error.code : "";
  // Another computer has played that turn or that match, or the event has been closed.
  if (["wrong_turn", "entry_used", "event_closed"].includes(code)) return false;
  const mayPass =
    error instanceof NoAnswer ||
    error instanceof SandboxFailure ||
    ["unavailable", "rate_limited"].includes(code);
  if (!mayPass || signal.aborted) throw error;
  update({ playing: { done: 0, total: 0, ...state.playing, waiting: (error as Error).message } });
  return false;
}
