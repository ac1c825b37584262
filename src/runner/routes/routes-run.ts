import type { Exchange, Fault } from "../../referee/played-game.ts";
import { lastLine } from "../programs/exchange.ts";
import { faultOf } from "../programs/faults.ts";
import type { Program } from "../programs/program.ts";
import { answersCalledFor, looksLikePrompt } from "../programs/questions.ts";
import { type Halt, Subprocess } from "../programs/subprocess.ts";
import { mentionsRoutes } from "./addresses.ts";
import { LOOPBACK, redirected } from "./redirect.ts";
import { RoutesServer } from "./routes-server.ts";
import { type Relay, RunMatches } from "./run-matches.ts";

const MOST_ANSWERS = 6;
const QUIET_MS = 1000;
const FAREWELL_MS = 1000;

/** One process of a program that speaks the two routes, with a server of its own. */
export class RoutesRun {
  readonly matches: RunMatches;
  readonly server: RoutesServer;
  #process: Subprocess | undefined;
  #halt: Halt = "ended";
  /** The questions that it has asked since it last got on with a game. */
  #questions = 0;

  constructor(
    private readonly program: Program,
    private readonly secrets: readonly string[],
    relay?: Relay,
  ) {
    this.matches = new RunMatches(program, secrets, relay);
    this.server = new RoutesServer(program, this.matches);
  }

  get exchange(): Exchange {
    return this.#process?.recorder.exchange ?? [];
  }

  get hasAsked(): boolean {
    return this.#questions > 0;
  }

  /** Lasts until the games that count are over, or the program can go no further. */
  async run(): Promise<void> {
    try {
      await this.server.open();
      const told = redirected(this.program.launch, this.server.port, this.secrets.length);
      this.#process = await Subprocess.start(told, this.server.access);
      this.server.recorder = this.#process.recorder;
      await this.#attend(this.#process);
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.#process?.kill();
    this.server.close();
  }

  /** Why a game with this many guesses was left unfinished. */
  faultAfter(guesses: number): Fault {
    if (!this.#process) throw new Error("the run has not begun");
    const omission =
      this.matches.counted.length > 0 ? "left its game unfinished" : "started no game";
    return faultOf(this.#process, this.#halt, guesses, this.program.timeoutSeconds, omission);
  }

  get #isExpected(): boolean {
    return this.server.requests > 0 || mentionsRoutes(this.program.launch.source);
  }

  async #attend(process: Subprocess): Promise<void> {
    const { server, matches } = this;
    const deadline = process.deadline(this.program.timeoutSeconds);
    matches.onProgress = () => {
      deadline.restart();
      this.#questions = 0;
    };
    let end: { at: number; requests: number } | undefined;
    const hasPassed = (): boolean => {
      if (!matches.areOver) return server.held === 0 && deadline.hasPassed();
      // It has a moment to finish by itself, unless it only goes on to another game.
      end ??= { at: performance.now() + FAREWELL_MS, requests: server.requests };
      return performance.now() > end.at || server.requests > end.requests;
    };
    // Any output will do from a program that is only being run in case it calls the routes.
    const seemsToAsk = (output: string, quietMs: number): boolean =>
      quietMs >= QUIET_MS && (this.#isExpected ? looksLikePrompt(output) : output !== "");

    for (;;) {
      this.#halt = await process.untilHalt({ hasPassed }, seemsToAsk);
      if (this.#halt !== "waiting" || matches.areOver) return;
      const line = this.#answerTo(process.output);
      if (line === undefined) return;
      process.send(line);
    }
  }

  /** Such a program may ask for a name, an address or a number of games. */
  #answerTo(output: string): string | undefined {
    const { variant, dialect } = this.program;
    const given = this.server.requests === 0 ? dialect.answers[this.#questions] : undefined;
    if (++this.#questions > MOST_ANSWERS || !this.#isExpected) return undefined;
    if (/\b(url|address)\b/i.test(lastLine(output)))
      return given ?? `http://${LOOPBACK}:${this.server.port}`;
    return given ?? answersCalledFor(variant, output)[0] ?? "1";
  }
}
