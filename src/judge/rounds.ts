import { cpSync, mkdtempSync, rmSync } from "node:fs";
import type { LimitFunction } from "p-limit";
import type { Bot } from "../game/bots/bot.ts";
import { feedbackFor, type Move } from "../game/rules/feedback.ts";
import type { Variant } from "../game/rules/variants.ts";
import type { JudgedGame } from "../grading/entry.ts";
import type { PlayedGame } from "../referee/played-game.ts";
import { formatExchange } from "../referee/played-game.ts";
import { playGames } from "../runner/programs/play-games.ts";
import type { Program } from "../runner/programs/program.ts";
import { LIMITS } from "./sandbox/limits.ts";

/** A two-route program may play several games a run. Small batches keep every core busy. */
const BATCH = { console: 1, routes: 10 };

/** Plays every secret, on as many cores as `limit` has free. */
export async function playRound(
  program: Program,
  secrets: readonly string[],
  limit: LimitFunction,
  onGame: () => void,
): Promise<JudgedGame[]> {
  const size = BATCH[program.dialect.protocol];
  const batches = Array.from({ length: Math.ceil(secrets.length / size) }, (_, index) =>
    limit(() => playApart(program, secrets.slice(index * size, (index + 1) * size), onGame)),
  );
  return (await Promise.all(batches)).flat().map(({ exchange, ...game }) => ({
    ...game,
    evidence: game.fault && formatExchange(exchange),
  }));
}

/** Games that run at once must not share the files that they write. A sandbox sees to that. */
async function playApart(
  program: Program,
  secrets: readonly string[],
  onGame: () => void,
): Promise<PlayedGame[]> {
  const { launch } = program;
  if (launch.sandbox) return (await playGames(program, secrets, onGame)).map(explainKill);
  const cwd = mkdtempSync(`${launch.cwd}-`);
  cpSync(launch.cwd, cwd, { recursive: true, verbatimSymlinks: true });
  const games = await playGames({ ...program, launch: { ...launch, cwd } }, secrets, onGame);
  rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  return games;
}

function explainKill(game: PlayedGame): PlayedGame {
  const { fault } = game;
  if (!fault?.detail.includes("SIGKILL")) return game;
  const detail = `${fault.detail}, as happens past ${LIMITS.memoryMegabytes} MB of memory`;
  return { ...game, fault: { ...fault, detail } };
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
