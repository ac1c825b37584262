import { plural } from "../../game/rules/words.ts";
import type { Bench } from "./bench.ts";
import { ask } from "./dialog.tsx";
import { faultOf, type Trial } from "./trial.ts";

/** A slow bot is judged by the games that fit in this, so that trying it never costs a deadline. */
const TRIAL_SECONDS = 25;
/** With the wait for Python to load. */
const LONGEST_SECONDS = 120;

/** Tries the bot, unless that has just been done. */
export async function vet(bench: Bench, signal: AbortSignal): Promise<Trial> {
  const known = bench.trial;
  const isTelling = known && (!known.isCutShort || faultOf(known));
  if (isTelling && bench.isCurrent(known)) return known;
  const enough = new AbortController();
  void bench.warm().then(() => setTimeout(() => enough.abort(), TRIAL_SECONDS * 1000));
  const limits = [signal, enough.signal, AbortSignal.timeout(LONGEST_SECONDS * 1000)];
  const trial = await bench.run(AbortSignal.any(limits));
  signal.throwIfAborted();
  return trial;
}

export function findWarning({ broken, games }: Trial): string | undefined {
  if (broken) return `Your bot ${broken.fault.detail}, so it would lose every game.`;
  if (games.length === 0) return "Your bot did not finish one game in the time that it was given.";
  const faults = games.flatMap(({ fault }) => fault ?? []);
  if (!faults[0]) return undefined;
  const share = `${plural(faults.length, "game")} of the ${games.length} that it tried`;
  return `Your bot failed in ${share}: it ${faults[0].detail}. Such a game gets the worst score.`;
}

/** Returns whether to go on. */
export async function heed(warning: string | undefined, yes: string): Promise<boolean> {
  return !warning || ask({ title: "Are you sure?", body: <p>{warning}</p>, yes });
}
