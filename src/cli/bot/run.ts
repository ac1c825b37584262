import type { MatchReport } from "../../contract/report.ts";
import { EMPTY_TALLY, type Tally, tallyGames } from "../../ranking/tally.ts";
import { Refusal } from "../../rules/refusal.ts";
import { plural } from "../../rules/words.ts";
import { Failure } from "../../terminal/failure.ts";
import { clearProgress, note, showProgress } from "../../terminal/output.ts";
import type { Arena } from "../arena.ts";
import type { Competitor } from "./competitor.ts";
import type { Journal, Progress } from "./journal.ts";
import { playMatch } from "./play-match.ts";

export interface Run {
  readonly arena: Arena;
  readonly newCompetitor: () => Competitor;
  readonly matchSize: number;
  readonly journal?: Journal;
}

/** Plays match after match until the run has its games, noting each step in the journal. */
export async function playRun(run: Run, from: Progress): Promise<Tally> {
  const { arena, newCompetitor, matchSize, journal } = run;
  const { total } = from;
  let { tally, matchId } = from;

  while (matchId || tally.games < total) {
    const id = matchId ?? (await arena.start(Math.min(matchSize, total - tally.games)));
    journal?.save({ total, tally, matchId: id });
    const before = tally.games;
    const report = await playMatch(arena, await arena.read(id), newCompetitor, {
      progress: (ready, turn) => showProgress(before + ready, total, `games, turn ${turn}`),
      forfeit: (number, cause) => note(`Game ${before + number} is resigned: ${cause}`),
    });
    tally = tallyGames(report.results, tally);
    matchId = undefined;
    journal?.save({ total, tally });
    checkHealth(report, total - tally.games, journal);
  }
  clearProgress();
  journal?.close();
  return tally;
}

/** What is left of a crashed run, unless the server no longer has its match to play. */
export async function findCrashedRun(
  arena: Arena,
  journal: Journal,
  wanted: number | undefined,
): Promise<Progress | undefined> {
  const progress = journal.inherit();
  if (!progress) return undefined;
  if (progress.matchId) {
    const match = await arena.read(progress.matchId).catch((error: unknown) => {
      if (error instanceof Refusal && error.code === "unknown_game") return undefined;
      throw error;
    });
    if (!match || match.status === "expired" || match.status === "resigned") {
      note("The match that an earlier run left can no longer be played; starting afresh.");
      journal.close();
      return undefined;
    }
  }
  if (wanted !== undefined && wanted !== progress.total) {
    if (progress.matchId)
      note("Finishing the match that an earlier run left, as part of this one.");
    return freshRun(wanted, progress.matchId);
  }
  note(`Resuming an earlier run, which had finished ${plural(progress.tally.games, "game")}.`);
  return progress;
}

export function freshRun(total: number, matchId?: string): Progress {
  return { total, tally: EMPTY_TALLY, matchId };
}

// A program that has stopped working altogether must not throw away the rest of an entry.
function checkHealth(report: MatchReport, gamesLeft: number, journal: Journal | undefined): void {
  if (report.status === "expired") note("The match ran out of time.");
  const neverGuessed = report.games > 1 && report.results.every(({ moves }) => moves.length === 0);
  if (!neverGuessed || gamesLeft <= 0) return;
  journal?.close();
  throw new Failure(`no game of the last match had a guess, so ${gamesLeft} more were not started`);
}
