import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import type { Bot } from "../game/bots/bot.ts";
import { feedbackFor, type Move } from "../game/rules/feedback.ts";
import type { Variant } from "../game/rules/variants.ts";
import type { Entry, JudgedGame } from "../grading/entry.ts";
import { formatExchange, type PlayedGame } from "../referee/played-game.ts";
import { playGames } from "../runner/programs/play-games.ts";
import type { Program } from "../runner/programs/program.ts";
import { LIMITS } from "./sandbox/limits.ts";

/** An entry that is ready to play. */
export interface Player {
  /** How many games to ask for at once. Small batches keep every core busy. */
  readonly batch: number;
  play(secrets: readonly string[], onGame: () => void): Promise<JudgedGame[]>;
  /** A function bot tries for an exact score. If it can have none, it gets a note and no games. */
  playEverySecret?(onWalk: (done: number, total: number) => void): Promise<Entry>;
}

/** A two-route program may play several games a run. */
const BATCH = { console: 1, routes: 10 };

/** `folder` is the whole of its working copy. */
export function programPlayer(program: Program, folder: string): Player {
  const { launch, dialect } = program;
  return {
    batch: BATCH[dialect.protocol],
    async play(secrets, onGame) {
      if (launch.sandbox) return (await playGames(program, secrets, onGame)).map(asJudged);
      // Games that run at once must not share the files that they write. A sandbox sees to that.
      const copy = mkdtempSync(`${folder}-`);
      cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
      const cwd = join(copy, relative(folder, launch.cwd));
      const games = await playGames({ ...program, launch: { ...launch, cwd } }, secrets, onGame);
      rmSync(copy, { recursive: true, force: true, maxRetries: 3 });
      return games.map(asJudged);
    },
  };
}

function asJudged({ exchange, fault, ...game }: PlayedGame): JudgedGame {
  if (!fault) return game;
  const cause = fault.detail.includes("SIGKILL")
    ? `, as happens past ${LIMITS.memoryMegabytes} MB of memory`
    : "";
  const detail = fault.detail + cause;
  return { ...game, fault: { ...fault, detail }, evidence: formatExchange(exchange) };
}

export function playHouseBot(bot: Bot, variant: Variant, secret: string): JudgedGame {
  const solver = bot();
  const moves: Move[] = [];
  while (moves.length < variant.guessCap) {
    const guess = solver(moves);
    moves.push({ guess, ...feedbackFor(variant, secret, guess) });
    if (guess === secret) return { secret, moves };
  }
  const fault = { cause: "out_of_guesses", detail: "ran out of guesses" } as const;
  return { secret, moves, fault };
}
