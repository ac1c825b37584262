import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { MASTERMIND_BIN } from "../test/support/local-server.ts";
import { printTable, spread } from "./figures.ts";

const RUNS = 3;

/** Judges the class in JUDGE_FOLDER, or the example. It counts the whole computer, so keep it quiet. */
export async function benchJudge(
  folder = process.env.JUDGE_FOLDER ?? "examples/class",
): Promise<void> {
  const games = process.env.JUDGE_GAMES ?? "100";
  const rows: unknown[][] = [];
  for (const jobs of new Set([1, availableParallelism()])) {
    const runs: Timing[] = [];
    while (runs.length < RUNS)
      runs.push(await timeJudge(folder, ["--games", games, "--jobs", String(jobs)]));
    rows.push([
      jobs,
      spread(
        runs.map(({ seconds }) => seconds),
        1,
      ),
      spread(
        runs.map(({ busy }) => busy),
        2,
      ),
    ]);
  }
  printTable(`judging ${folder}, ${games} games each`, ["jobs", "seconds", "cores busy"], rows);
}

interface Timing {
  readonly seconds: number;
  readonly busy: number;
}

async function timeJudge(folder: string, flags: readonly string[]): Promise<Timing> {
  const out = mkdtempSync(join(tmpdir(), "mastermind-bench-"));
  const [startedAt, busyBefore] = [performance.now(), busyMs()];
  const args = [MASTERMIND_BIN, "judge", folder, "--out", out, "--seed", "1", ...flags];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"] });
  const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  const ms = performance.now() - startedAt;
  rmSync(out, { recursive: true });
  if (status !== 0) throw new Error(said.join(""));
  return { seconds: ms / 1000, busy: (busyMs() - busyBefore) / ms };
}

function busyMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
}
