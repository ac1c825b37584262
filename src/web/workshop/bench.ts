import type { Estimate } from "../../game/ranking/figures.ts";
import { CALL_SECONDS, type FunctionBot } from "../../referee/function/function-bot.ts";
import type { FunctionGame } from "../../referee/function/games.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { explain } from "./account.ts";
import type { Desk } from "./desk.ts";
import { FILE_NAMES } from "./files.tsx";
import { faultOf, scoreOf, type Trial, tryBot } from "./trial.ts";

const SCORES_KEPT = 6;
const REDRAW_MS = 200;

export interface Progress {
  readonly doing: string;
  readonly done?: number;
  readonly total?: number;
  /** A trial's games so far, for an early figure. */
  readonly games?: readonly FunctionGame[];
}

/** Runs the desk's bot. It does one thing at a time, and that thing can be stopped. */
export class Bench {
  trial: Trial | undefined;
  /** The score of the run before that trial. */
  lastScore: Estimate | undefined;
  progress: (Progress & { readonly at: number }) | undefined;
  /** How the last thing went, in a sentence. */
  status = "";
  readonly ready = { python: false, javascript: false };
  readonly #sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
  #stopper: AbortController | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly onChange: () => void,
  ) {}

  get isBusy(): boolean {
    return this.#stopper !== undefined;
  }

  /** The latest scores on this game, oldest first. */
  get scores(): Estimate[] {
    return JSON.parse(this.desk.shelf.get(`scores.${this.desk.variant.name}`) || "[]");
  }

  /** Starts the desk's language while the student reads. */
  async warm(): Promise<void> {
    const { language } = this.desk;
    try {
      await this.#sandboxes[language].prepare();
      this.ready[language] = true;
      this.onChange();
    } catch (error) {
      this.say(`${explain(error)} Press Run to try again.`);
    }
  }

  say(status: string): void {
    this.status = status;
    this.onChange();
  }

  report(progress: Progress): void {
    this.progress = { ...progress, at: performance.now() };
  }

  /** `work` returns the sentence to end on. */
  async perform(work: (signal: AbortSignal) => Promise<string>): Promise<void> {
    if (this.isBusy) return;
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const redraw = setInterval(this.onChange, REDRAW_MS);
    this.say("");
    const status = await work(signal).catch((error: unknown) =>
      signal.aborted ? "Stopped." : explain(error),
    );
    clearInterval(redraw);
    this.#stopper = this.progress = undefined;
    this.say(status);
  }

  stop(): void {
    this.#stopper?.abort();
  }

  /** The code that is in the editor now. */
  bot(signal: AbortSignal): FunctionBot {
    const { editor, language, variant } = this.desk;
    const start: FunctionBot["start"] = () =>
      new Promise((resolve, reject) => {
        // Stop must not wait for Python to load.
        signal.addEventListener("abort", () => reject(signal.reason));
        this.#sandboxes[language].start().then((interpreter) => {
          this.ready[language] = true;
          if (signal.aborted) interpreter.stop();
          else resolve(interpreter);
          if (this.progress) this.report(this.progress);
        }, reject);
      });
    const terms = { fileName: FILE_NAMES[language], timeoutSeconds: CALL_SECONDS };
    return { source: editor.source, language, variant, start, signal, ...terms };
  }

  async run(signal: AbortSignal): Promise<Trial> {
    const { shelf, editor } = this.desk;
    editor.markFault();
    this.report({ doing: "Playing" });
    const trial = await tryBot(this.bot(signal), (games, total) => {
      const doing = games.length < total ? "Playing" : "Checking the score";
      this.report({ doing, done: games.length, total, games });
    });
    this.progress = undefined;
    if (shelf !== this.desk.shelf || (trial.games.length === 0 && !trial.broken)) return trial;

    const { scores } = this;
    [this.trial, this.lastScore] = [trial, scores.at(-1)];
    const score = scoreOf(trial.tally, trial.exact !== undefined);
    // A slip of the finger is no version to compare the next one with.
    const isSound =
      !trial.isCutShort && [undefined, "out_of_guesses"].includes(faultOf(trial)?.cause);
    if (isSound && score.value !== this.lastScore?.value) {
      const kept = [...scores, score].slice(-SCORES_KEPT);
      shelf.put(`scores.${trial.bot.variant.name}`, JSON.stringify(kept));
    }
    return trial;
  }

  /** Whether this is a trial of the code that is in the editor now. */
  isCurrent({ bot }: Trial): boolean {
    return bot.source === this.desk.editor.source && bot.language === this.desk.language;
  }
}
