import pLimit from "p-limit";
import { normalizeCode } from "../../game/rules/codes.ts";
import type { Move } from "../../game/rules/feedback.ts";
import {
  type BotFault,
  findInvalidCode,
  historyOf,
  NO_CHOOSE,
  notACode,
  raised,
  stopped,
} from "./faults.ts";
import { type FunctionBot, type Interpreter, InterpreterStopped } from "./function-bot.ts";

/** What one call of `choose` came to: a valid guess, or a fault. */
export type Answer = (
  | { readonly guess: string; readonly fault?: undefined }
  | { readonly guess?: undefined; readonly fault: BotFault }
) & { readonly printed: string };

/** The bot shares its interpreter with the harness, so nothing in a reply is trusted. */
type Reply = Readonly<Record<string, unknown>>;

const MOST_TEXT = 2000;
/** After this many stops a bot is known to hang, and is waited for only far beyond its slowest answer. */
export const PATIENT_STOPS = 5;
const SLOWEST_ANSWERS_WAITED = 20;

/**
 * A bot's file, run in one interpreter as any number of copies that share no variable. A copy is
 * loaded when it is first asked, and again if its interpreter has had to be stopped.
 */
export class RunningBot {
  /** What any call so far has used that could go otherwise another time. */
  reliedOn: "chance" | "clock" | undefined;
  /** How often its interpreter has timed out or died. */
  stops = 0;
  /** The time spent in the bot. A call counts for no more than its limit, in case the computer slept. */
  seconds = 0;
  #slowestAnswer = 0;
  #interpreter: Interpreter | undefined;
  readonly #loaded = new Set<number>();
  readonly #inTurn = pLimit(1);

  constructor(
    readonly bot: FunctionBot,
    private readonly reverseSets = false,
  ) {
    bot.signal?.addEventListener("abort", this.stop);
  }

  /** Asks this copy, whatever it has been asked before. */
  ask(copy: number, moves: readonly Move[]): Promise<Answer> {
    return this.#inTurn(async () => {
      const loading = this.#loaded.has(copy) ? undefined : await this.#load(copy, moves);
      if (loading?.fault) return { fault: loading.fault, printed: loading.printed };
      const reply = await this.#send({ do: "ask", copy, history: historyOf(moves) });
      const printed = (loading?.printed ?? "") + textOf(reply.printed);
      const guess = normalizeCode(textOf(reply.code));
      const fault =
        this.#faultIn(reply) ??
        (reply.code === undefined
          ? notACode(this.bot, textOf(reply.returned) || undefined)
          : findInvalidCode(this.bot, guess));
      return fault ? { fault: { ...fault, history: [...moves] }, printed } : { guess, printed };
    });
  }

  /** Runs the file afresh as this copy. Gives a fault if that fails, or defines no `choose`. */
  load(copy: number): Promise<{ fault?: BotFault; printed: string }> {
    return this.#inTurn(() => this.#load(copy, []));
  }

  /** The copy's next call will be the first of a new game. */
  forget(copy: number): void {
    this.#loaded.delete(copy);
  }

  /** Two that are equal prove that the copy has remembered nothing. Not every bot has one. */
  async snapshot(copy: number): Promise<string | undefined> {
    if (!this.#loaded.has(copy)) return undefined;
    const reply = await this.#inTurn(() => this.#send({ do: "snapshot", copy }));
    return textOf(reply.snapshot) || undefined;
  }

  close(): void {
    this.bot.signal?.removeEventListener("abort", this.stop);
    this.stop();
  }

  private readonly stop = (): void => {
    this.#interpreter?.stop();
    this.#interpreter = undefined;
    this.#loaded.clear();
  };

  async #load(
    copy: number,
    moves: readonly Move[],
  ): Promise<{ fault?: BotFault; printed: string }> {
    const { source, fileName, variant } = this.bot;
    const rules = {
      length: variant.length,
      symbols: variant.secretSymbols,
      repeats: variant.repeats,
    };
    const reply = await this.#send({
      do: "load",
      copy,
      source: source.replace(/^\uFEFF/, ""),
      fileName,
      rules,
      reverseSets: this.reverseSets,
    });
    let fault = reply.hasNoChoose ? NO_CHOOSE : this.#faultIn(reply);
    // A game that is taken up in the middle is shown its earlier turns, in case the bot keeps state.
    for (let turn = 0; turn < moves.length && !fault; turn++) {
      const earlier = await this.#send({
        do: "ask",
        copy,
        history: historyOf(moves.slice(0, turn)),
      });
      if (earlier.stop instanceof InterpreterStopped) fault = this.#faultIn(earlier);
    }
    if (!fault) this.#loaded.add(copy);
    return { fault, printed: textOf(reply.printed) };
  }

  async #send(request: object): Promise<Reply> {
    const { signal } = this.bot;
    const limit = this.#limit();
    signal?.throwIfAborted();
    this.#interpreter ??= await this.bot.start();
    const sentAt = performance.now();
    const elapsed = (): number => Math.min((performance.now() - sentAt) / 1000, limit);
    try {
      signal?.throwIfAborted();
      const text = await this.#interpreter.exchange(JSON.stringify(request), limit);
      this.#slowestAnswer = Math.max(this.#slowestAnswer, elapsed());
      const reply = parseReply(text);
      if (reply.reliedOn) this.reliedOn ??= reply.reliedOn === "clock" ? "clock" : "chance";
      return reply;
    } catch (error) {
      this.stop();
      signal?.throwIfAborted();
      if (!(error instanceof InterpreterStopped)) throw error;
      this.stops++;
      return { stop: error, limit };
    } finally {
      this.seconds += elapsed();
    }
  }

  #limit(): number {
    const { timeoutSeconds } = this.bot;
    if (this.stops < PATIENT_STOPS) return timeoutSeconds;
    return Math.min(timeoutSeconds, Math.floor(1 + SLOWEST_ANSWERS_WAITED * this.#slowestAnswer));
  }

  #faultIn({ stop, limit, error }: Reply): BotFault | undefined {
    if (stop instanceof InterpreterStopped) return stopped(stop, Number(limit));
    if (!error) return undefined;
    const { kind, message, line }: Reply = Object(error);
    return raised({
      kind: textOf(kind),
      message: textOf(message),
      line: Number(line) || undefined,
    });
  }
}

function parseReply(text: string): Reply {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new InterpreterStopped("crash");
  }
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.slice(0, MOST_TEXT) : "";
}
