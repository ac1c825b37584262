import { availableParallelism } from "node:os";
import type { MatchReport } from "../../contract/report.ts";
import type { Move } from "../../rules/feedback.ts";
import { RESIGN } from "../../rules/play.ts";
import { Refusal } from "../../rules/refusal.ts";
import { VARIANTS } from "../../rules/variants.ts";
import type { Arena } from "../arena.ts";
import { type Competitor, Forfeit } from "./competitor.ts";

export interface Watcher {
  /** `ready` counts the games that are over or have their guess for this turn. */
  progress(ready: number, turn: number): void;
  forfeit(gameNumber: number, cause: string): void;
}

interface Seat {
  readonly index: number;
  readonly competitor: Competitor;
  readonly moves: Move[];
}

/** Plays a match to its end from wherever it stands, and returns its final report. */
export async function playMatch(
  arena: Arena,
  match: MatchReport,
  newCompetitor: () => Competitor,
  watcher: Watcher,
): Promise<MatchReport> {
  const { length, guessCap } = VARIANTS[match.variant];
  let seats: Seat[] = match.results
    .filter(({ status }) => status === "live")
    .map(({ number, moves }) => ({
      index: number - 1,
      competitor: newCompetitor(),
      moves: [...moves],
    }));

  try {
    for (let turn = match.turn + 1; seats.length > 0; turn++) {
      const guesses = new Array<string | null>(match.games).fill(null);
      let ready = match.games - seats.length;
      await forEachInParallel(seats, async ({ index, competitor, moves }) => {
        watcher.progress(ready++, turn);
        guesses[index] = await competitor.guess(moves).catch((error: unknown) => {
          if (!(error instanceof Forfeit)) throw error;
          watcher.forfeit(index + 1, error.message);
          return RESIGN;
        });
      });

      const { feedback } = await arena.turn(match.id, turn, guesses);
      const over = new Set<Seat>();
      for (const seat of seats) {
        const answer = feedback[seat.index];
        if (answer) seat.moves.push({ guess: guesses[seat.index] ?? "", ...answer });
        if (!answer || answer.right === length || turn === guessCap) over.add(seat);
      }
      seats = seats.filter((seat) => !over.has(seat));
      await leave([...over]);
    }
  } catch (error) {
    // The match ran out of time; its report says what each game scored.
    if (!(error instanceof Refusal && error.code === "game_over")) throw error;
  } finally {
    await leave(seats);
  }
  return arena.read(match.id);
}

function leave(seats: readonly Seat[]): Promise<unknown> {
  return Promise.all(seats.map(({ competitor, moves }) => competitor.leave(moves)));
}

/** One at a time for each core, so that a program's time limit is not spent waiting for a CPU. */
async function forEachInParallel<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const worker = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}
