import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { plural } from "../game/rules/words.ts";
import type { Results } from "../grading/results.ts";
import { loadSheet } from "../grading/roster/sheet.ts";
import { readTable } from "../grading/roster/table.ts";
import { matchRows } from "../grading/roster-match.ts";
import { temporaryPath } from "../runner/programs/cleanup.ts";
import { confirm } from "../terminal/confirm.ts";
import { clearProgress, note, printable } from "../terminal/output.ts";
import { judge, type Plan } from "./judge.ts";
import { claimOutFolder, writeResults } from "./out-folder.ts";
import { Sandbox } from "./sandbox/bubblewrap.ts";
import { watchMemory } from "./sandbox/watchdog.ts";
import { findSubmissions } from "./submissions.ts";
import { summarize } from "./summary.ts";

export interface Request extends Omit<Plan, "scratch" | "sandbox"> {
  readonly paths: readonly string[];
  readonly out?: string;
  readonly roster?: string;
  readonly wantsSandbox: boolean;
}

const RISK =
  "Without a sandbox, every submission and its build run as you: they can read, change or delete your files, use the network, and see or alter each other and the results.";

/** All of `mastermind judge`. Whatever can be refused is refused before any program runs. */
export async function runJudge(request: Request): Promise<void> {
  const found = findSubmissions(request.paths);
  const names = found.submissions.map(({ name }) => name);
  const roster = request.roster === undefined ? undefined : readTable(loadSheet(request.roster));
  const scratch = temporaryPath("judge");
  mkdirSync(scratch);
  const isSandboxed = await agreeOnSandbox(request.wantsSandbox, scratch);
  const out = claimOutFolder(request.out, names);

  const own = [
    homedir(),
    scratch,
    out,
    ...request.paths,
    ...(request.roster ? [request.roster] : []),
  ];
  const sandbox = isSandboxed ? new Sandbox(scratch, own) : undefined;
  if (sandbox) watchMemory();
  note(
    `Judging ${plural(names.length, "entry", "entries")} on ${request.variant.name}, ${request.jobs} at a time.`,
  );
  listIfAny("Passed over, as not programs", found.skipped);
  if (roster) {
    const rows = matchRows(names, roster);
    listIfAny(
      "No one row of the roster fits these, so add their names to it",
      names.filter((_, at) => rows[at] === undefined),
    );
  }

  let latest: Results | undefined;
  for await (latest of judge(found, { ...request, scratch, sandbox })) {
    writeResults(out, latest, roster);
  }
  clearProgress();
  if (latest) console.log(`\n${summarize(latest)}\n`);
  console.log(`Results: ${resolve(out, "index.html")}\nSeed: ${request.seed}`);
}

async function agreeOnSandbox(isWanted: boolean, scratch: string): Promise<boolean> {
  if (!isWanted) {
    note(`warning: ${RISK}`);
    return false;
  }
  const obstacle = Sandbox.whyUnavailable(scratch);
  if (obstacle === undefined) return true;
  await confirm(
    `There is no sandbox: ${obstacle}. ${RISK} Run them anyway?`,
    false,
    "--no-sandbox",
  );
  return false;
}

function listIfAny(heading: string, names: readonly string[]): void {
  if (names.length > 0) note(printable(`${heading}: ${names.join(", ")}`));
}
