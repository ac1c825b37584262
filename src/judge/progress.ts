import { note, printable, showProgress } from "../terminal/output.ts";

const SPEAK_EVERY_MS = 10_000;

/** Counts games towards `total`, on a bar. */
export function progress(total: number): (name: string, games?: number) => void {
  let done = 0;
  return (name, games = 1) => {
    done += games;
    showProgress(done, total, printable(name).slice(0, 30));
  };
}

/** While `work` lasts, says now and then what it is doing. */
export async function narrate<Result>(
  name: string,
  work: (onStep: (what: string) => void) => Promise<Result>,
): Promise<Result> {
  let step = "reading its files";
  const timer = setInterval(() => note(printable(`${name}: still ${step}`)), SPEAK_EVERY_MS);
  try {
    return await work((what) => {
      step = what;
    });
  } finally {
    clearInterval(timer);
  }
}
