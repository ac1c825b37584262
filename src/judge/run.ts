import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { plural } from "../game/rules/words.ts";
import { planGradebook } from "../grading/gradebook.ts";
import type { Results } from "../grading/results.ts";
import { temporaryPath } from "../runner/programs/cleanup.ts";
import { confirm } from "../terminal/confirm.ts";
import { Failure } from "../terminal/failure.ts";
import { clearProgress, note, printable } from "../terminal/output.ts";
import { describeMatching, readClass } from "./class.ts";
import { judge, type Plan } from "./judge.ts";
import { claimOutFolder, GRADEBOOK, writeResults } from "./out-folder.ts";
import { type Abilities, Sandbox } from "./sandbox/bubblewrap.ts";
import { probeSandbox } from "./sandbox/probe.ts";
import { watchSandboxes } from "./sandbox/watchdog.ts";
import { summarize } from "./summary.ts";

export interface Request extends Omit<Plan, "scratch" | "sandbox"> {
  readonly paths: readonly string[];
  readonly out?: string;
  readonly roster?: string;
  readonly markColumn?: string;
  readonly wantsSandbox: boolean;
}

const RISK =
  "Without a sandbox, every submission and its build run as you: they can read, change or delete your files, use the network, and see or alter each other and the results.";

/** All of `mastermind judge`. Whatever can be refused is refused before any program runs. */
export async function runJudge(request: Request): Promise<void> {
  const { paths, roster, marks, markColumn, variant, jobs } = request;
  const work = await readClass(paths, roster);
  const { submissions, skipped, matching } = work;
  const gradebook = matching && marks && planGradebook(matching.list, marks, markColumn);
  if (markColumn && !gradebook) throw new Failure("--mark-column needs --marks and --roster");
  const scratch = temporaryPath("judge");
  mkdirSync(scratch);
  const abilities = await agreeOnSandbox(request.wantsSandbox, scratch);
  const names = submissions.map(({ name }) => name);
  const out = claimOutFolder(request.out, names, !!gradebook);
  const hidden = [homedir(), scratch, out, ...paths, roster ?? []].flat();
  const sandbox = abilities && new Sandbox(scratch, hidden, abilities);
  if (abilities) watchSandboxes(abilities);

  if (matching) note(`${describeMatching(matching)}\n`);
  if (skipped.length > 0) note(printable(`Passed over: ${skipped.join(", ")}`));
  for (const line of gradebook?.notes ?? []) note(printable(line));
  note(
    `Judging ${plural(names.length, "entry", "entries")} on ${variant.name}, ${jobs} at a time.`,
  );

  let latest: Results | undefined;
  for await (latest of judge(work, { ...request, scratch, sandbox })) {
    writeResults(out, latest, gradebook);
  }
  clearProgress();
  if (latest) console.log(`\n${summarize(latest)}\n`);
  console.log(`Results: ${resolve(out, "index.html")}`);
  if (gradebook) console.log(`Gradebook: ${resolve(out, GRADEBOOK)}`);
  console.log(`Seed: ${request.seed}`);
}

async function agreeOnSandbox(isWanted: boolean, scratch: string): Promise<Abilities | undefined> {
  if (!isWanted) {
    note(`warning: ${RISK}`);
    return undefined;
  }
  const found = probeSandbox(scratch);
  if (!("cause" in found)) return found;
  note(`There is no sandbox: ${found.cause}. ${found.remedy}\n`);
  await confirm(`${RISK} Run them anyway?`, false, "--no-sandbox");
  return undefined;
}
