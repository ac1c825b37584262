import type { MatchHost } from "../../referee/host.ts";
import type { Results } from "../../referee/results.ts";
import type { Progress } from "../../runner/runs/journal.ts";
import type { OfflinePlayer } from "../../runner/runs/offline.ts";
import type { Run } from "../../runner/runs/run.ts";

/** What `bot` plays: a house bot, a function bot or a program. */
export interface Player extends OfflinePlayer {
  /** Plays one game, and gives all that passed in it. */
  show(secret: string): Promise<string>;
  /** Gets ready for a server's matches. */
  enter(
    host: MatchHost,
    from: Progress,
    minMatch?: number,
  ): Promise<Pick<Run, "newCompetitor" | "matchSize">>;
  /** Undefined if it needs ordinary games. */
  scoreExactly?(): Promise<Results | undefined>;
  /** Tells of the games that it lost. */
  finish?(): Promise<void>;
}
