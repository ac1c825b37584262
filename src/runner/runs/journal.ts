import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tally } from "../../game/ranking/tally.ts";
import { note } from "../../terminal/output.ts";
import { STATE_FOLDER } from "../../terminal/state-folder.ts";
import { attempt } from "../programs/attempt.ts";

/** How far a run has come. */
export interface Progress {
  readonly total: number;
  /** The matches that are over. */
  readonly tally: Tally;
  /** The match in play. */
  readonly matchId?: string;
  /** A start that may have reached the server. Sent again with its key, it gives the same match. */
  readonly start?: { readonly games: number; readonly key: string };
}

/**
 * Lets the same command pick up a run that crashed. A file is named for the command and for the
 * process that owns it, so that two runs at once never share a match.
 */
export class Journal {
  readonly #run: string;
  readonly #path: string;
  #hasWarned = false;

  constructor(identity: object) {
    this.#run = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
    this.#path = join(STATE_FOLDER, `${this.#run}.${process.pid}.json`);
  }

  /** Takes over the record of a run that has died, if there is one. */
  inherit(): Progress | undefined {
    return attempt(() => {
      const orphan = readdirSync(STATE_FOLDER).find((file) => {
        const [run, pid, extension] = file.split(".");
        return run === this.#run && extension === "json" && !isAnotherProcess(Number(pid));
      });
      if (!orphan) return undefined;
      renameSync(join(STATE_FOLDER, orphan), this.#path);
      return JSON.parse(readFileSync(this.#path, "utf8"));
    });
  }

  save(progress: Progress): void {
    const draft = this.#path.replace(/json$/, "draft");
    try {
      // Private, because a live match's ID is its credential.
      mkdirSync(STATE_FOLDER, { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify(progress), { mode: 0o600 });
      renameSync(draft, this.#path);
    } catch {
      if (!this.#hasWarned) note(`Cannot write to ${STATE_FOLDER}; after a crash, use --resume.`);
      this.#hasWarned = true;
    }
  }

  close(): void {
    if (!this.#hasWarned) rmSync(this.#path, { force: true });
  }
}

function isAnotherProcess(pid: number): boolean {
  // In a container a killed process can linger as a zombie.
  const isZombie = /\) Z /.test(attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8")) ?? "");
  return pid !== process.pid && !isZombie && attempt(() => process.kill(pid, 0)) === true;
}
