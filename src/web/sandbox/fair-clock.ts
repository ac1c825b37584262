// Time that a bot really had. It counts ticks, so a sleep or a freeze costs one tick however long it
// lasts. They come from a worker, because the timers of a tab out of sight may ring once a minute.

const TICK_MS = 100;
/** A tab out of sight gets a slower core, and only what other programs leave of it. */
const HIDDEN_SHARE = 0.25;
const TICKER = `onmessage = () => setTimeout(() => postMessage(null), ${TICK_MS})`;

const alarms = new Set<{ msLeft: number; ring: () => void }>();
let ticker: Worker | undefined;
let isTicking = false;

/** Rings after this much fair time. Returns the function that cancels it. */
export function setFairAlarm(seconds: number, ring: () => void): () => void {
  // The tick that is under way began before the alarm was set.
  const alarm = { msLeft: seconds * 1000 + TICK_MS, ring };
  alarms.add(alarm);
  askForTick();
  return () => alarms.delete(alarm);
}

/** One at a time, so that none pile up while the page is busy. */
function askForTick(): void {
  if (isTicking || alarms.size === 0) return;
  isTicking = true;
  ticker ??= Object.assign(new Worker(scriptUrl(TICKER)), { onmessage: tick });
  ticker.postMessage(null);
}

function tick(): void {
  isTicking = false;
  for (const alarm of alarms) {
    alarm.msLeft -= document.hidden ? TICK_MS * HIDDEN_SHARE : TICK_MS;
    if (alarm.msLeft <= 0 && alarms.delete(alarm)) alarm.ring();
  }
  askForTick();
}

export function scriptUrl(script: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`;
}
