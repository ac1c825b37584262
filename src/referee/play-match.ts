import pLimit, { type LimitFunction } from "p-limit";
import type { MatchReport } from "../api/matches.ts";
import type { Move } from "../game/rules/feedback.ts";
import { RESIGN } from "../game/rules/play.ts";
import { Refusal } from "../game/rules/refusal.ts";
import { rulesOf } from "../game/rules/variants.ts";
import { type Competitor, Forfeit } from "./competitor.ts";
import type { MatchHost } from "./host.ts";

/** `ready` counts the games that are over or have their guess for this turn. */
export type OnProgress = (ready: number, turn: number) => void;

interface LiveGame {
  readonly index: number;
  readonly competitor: Competitor;
  readonly moves: Move[];
}

/**
 * Plays a match to its end from wherever it stands, and returns its final report. `atOnce`
 * competitors may think at a time.
 */
export async function playMatch(
  host: MatchHost,
  match: MatchReport,
  newCompetitor: () => Competitor,
  onProgress: OnProgress,
  atOnce = 1,
): Promise<MatchReport> {
  const limit = pLimit(atOnce);
  const games = match.results
    .filter(({ status }) => status === "live")
    .map(({ number, moves }) => ({
      index: number - 1,
      competitor: newCompetitor(),
      moves: [...moves],
    }));
  const live = new Set<LiveGame>(games);
  const leave = (over: readonly LiveGame[]): Promise<unknown> => {
    for (const game of over) live.delete(game);
    return Promise.all(over.map(({ competitor, moves }) => competitor.leave(moves)));
  };

  try {
    for (let turn = match.turn + 1; live.size > 0; turn++) {
      await leave(await playTurn(host, match, turn, [...live], onProgress, limit));
    }
  } catch (error) {
    // The match ran out of time; its report says what each game scored.
    if (!(error instanceof Refusal && error.code === "game_over")) throw error;
  } finally {
    limit.clearQueue();
    await leave([...live]);
  }

  const report = await host.read(match.id);
  for (const { index, competitor } of games) {
    const result = report.results[index];
    if (result) competitor.review?.(result);
  }
  return report;
}

/** Returns the games that the turn ended. */
async function playTurn(
  host: MatchHost,
  match: MatchReport,
  turn: number,
  live: readonly LiveGame[],
  onProgress: OnProgress,
  limit: LimitFunction,
): Promise<LiveGame[]> {
  const { length, guessCap } = rulesOf(match.variant);
  const guesses = new Array<string | null>(match.games).fill(null);
  let ready = match.games - live.length;
  await limit.map(live, async ({ index, competitor, moves }) => {
    onProgress(ready++, turn);
    guesses[index] = await competitor.guess(moves).catch((error: unknown) => {
      if (error instanceof Forfeit) return RESIGN;
      throw error;
    });
  });

  const { feedback } = await host.turn(match.id, turn, guesses);
  return live.filter(({ index, moves }) => {
    const answer = feedback[index];
    if (answer) moves.push({ guess: guesses[index] ?? "", ...answer });
    return !answer || answer.right === length || turn === guessCap;
  });
}
