import type { Deadline } from "../programs/deadline.ts";
import { lastLine } from "../programs/exchange.ts";
import { faultOf } from "../programs/faults.ts";
import type { Exchange, Fault } from "../programs/played-game.ts";
import type { Program } from "../programs/program.ts";
import { answersCalledFor, looksLikePrompt } from "../programs/questions.ts";
import { type Halt, Subprocess } from "../programs/subprocess.ts";
import { mentionsRoutes } from "./addresses.ts";
import { LOOPBACK, redirected } from "./redirect.ts";
import { RoutesServer } from "./routes-server.ts";
import { RunGames } from "./run-games.ts";
import type { Scorer } from "./served-game.ts";

const MOST_ANSWERS = 6;
const QUIET_MS = 1000;
const FAREWELL_MS = 1000;

/** One process of a program that speaks the two routes, with a server of its own. */
export class RoutesRun {
  readonly games: RunGames;
  readonly server: RoutesServer;
  #process: Subprocess | undefined;
  #deadline: Deadline | undefined;
  #halt: Halt = "ended";
  /** The questions that it has asked since it last got on with a game. */
  #questions = 0;

  constructor(
    private readonly program: Program,
    private readonly scorers: readonly Scorer[],
  ) {
    this.games = new RunGames(program.variant, scorers, () => {
      this.#deadline?.restart();
      this.#questions = 0;
    });
    this.server = new RoutesServer(program, this.games);
  }

  get exchange(): Exchange {
    return this.#process?.recorder.exchange ?? [];
  }

  get hasAsked(): boolean {
    return this.#questions > 0;
  }

  /** Lasts until the games that count are over, or the program can go no further. */
  async run(): Promise<void> {
    const { launch, timeoutSeconds } = this.program;
    try {
      await this.server.open();
      const told = redirected(launch, this.server.port, this.scorers.length);
      const process = await Subprocess.start(told, this.server.access);
      this.#process = process;
      this.#deadline = process.deadline(timeoutSeconds);
      this.server.onReply = (request, reply) => {
        process.recorder.add("program", `${request}\n`);
        process.recorder.add("runner", `${reply}\n`);
      };
      await this.#attend(process);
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
    const omission = this.games.counted.length > 0 ? "left its game unfinished" : "started no game";
    return faultOf(this.#process, this.#halt, guesses, this.program.timeoutSeconds, omission);
  }

  get #isExpected(): boolean {
    return this.server.requests > 0 || mentionsRoutes(this.program.launch.source);
  }

  async #attend(process: Subprocess): Promise<void> {
    const { server, games } = this;
    let end: { at: number; requests: number } | undefined;
    const hasPassed = (): boolean => {
      if (!games.areOver) return server.held === 0 && Boolean(this.#deadline?.hasPassed());
      // It has a moment to finish by itself, unless it only goes on to another game.
      end ??= { at: performance.now() + FAREWELL_MS, requests: server.requests };
      return performance.now() > end.at || server.requests > end.requests;
    };
    // Any output will do from a program that is only being run in case it calls the routes.
    const seemsToAsk = (output: string, quietMs: number): boolean =>
      quietMs >= QUIET_MS && (this.#isExpected ? looksLikePrompt(output) : output !== "");

    for (;;) {
      this.#halt = await process.untilHalt({ hasPassed }, seemsToAsk);
      if (this.#halt !== "waiting" || games.areOver) return;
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
