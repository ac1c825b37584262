import { availableParallelism } from "node:os";
import type { MatchReport } from "../../api/matches.ts";
import { drawIdempotencyKey } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import type { Competitor } from "../../referee/competitor.ts";
import type { MatchHost } from "../../referee/host.ts";
import { playMatch } from "../../referee/play-match.ts";
import { addGames, type Results } from "../../referee/results.ts";
import { Failure } from "../../terminal/failure.ts";
import { clearProgress, note, showProgress } from "../../terminal/output.ts";
import type { Journal, Progress } from "./journal.ts";

/** This many games in a row with no guess mean that a program has stopped working altogether. */
const MOST_SILENT_GAMES = 5;

export interface Run {
  readonly host: MatchHost;
  readonly newCompetitor: () => Competitor;
  readonly matchSize: number;
  readonly journal?: Journal;
}

/** Plays match after match until the run has its games, noting each step in the journal. */
export async function playRun(run: Run, from: Progress): Promise<Results> {
  const { host, newCompetitor, journal } = run;
  const { total } = from;
  let progress = from;
  let results: Results = { tally: from.tally, sample: [] };
  let silentGames = 0;

  while (progress.matchId || progress.start || progress.tally.games < total) {
    const { tally } = progress;
    const matchId = progress.matchId ?? (await startMatch(run, progress));
    journal?.save({ total, tally, matchId });
    const report = await playMatch(
      host,
      await host.read(matchId),
      newCompetitor,
      (ready, turn) => showProgress(tally.games + ready, total, `games, turn ${turn}`),
      availableParallelism(),
    );
    results = addGames(results, rulesOf(report.variant), report.results);
    progress = { total, tally: results.tally };
    journal?.save(progress);

    if (report.status === "expired") note("The match ran out of time.");
    silentGames = isSilent(report) ? silentGames + report.games : 0;
    const left = total - results.tally.games;
    if (silentGames >= MOST_SILENT_GAMES && left > 0) {
      journal?.close();
      throw new Failure(
        `the last ${silentGames} games had no guess, so ${left} more were not started`,
      );
    }
  }
  clearProgress();
  journal?.close();
  return results;
}

async function startMatch({ host, matchSize, journal }: Run, progress: Progress): Promise<string> {
  const { total, tally } = progress;
  const start = progress.start ?? {
    games: Math.min(matchSize, total - tally.games),
    key: drawIdempotencyKey(secureRandom),
  };
  journal?.save({ total, tally, start });
  try {
    return await host.start(start.games, start.key);
  } catch (error) {
    // A start that was turned down left nothing on the server to come back to.
    if (error instanceof Refusal && error.code !== "unavailable") {
      if (tally.games > 0) journal?.save({ total, tally });
      else journal?.close();
    }
    throw error;
  }
}

function isSilent({ results }: MatchReport): boolean {
  return results.every(({ moves }) => moves.length === 0);
}
