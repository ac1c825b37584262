import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Table } from "../grading/roster/table.ts";
import { Failure } from "../terminal/failure.ts";
import { resultsCsv, resultsJson } from "./exports.ts";
import { itemAt } from "./listing.ts";
import { reportPage } from "./pages/report.tsx";
import { resultsPage } from "./pages/results.tsx";
import { placeEntries, type Results } from "./results.ts";
import { holdsResults } from "./submissions.ts";

export const DEFAULT_OUT = "mastermind-results";

const OURS = /^(index\.html|results\.(csv|json)|report-.*\.html)$/;

/** Checked before any game is played. The default is a new folder, so earlier results are kept. */
export function claimOutFolder(given: string | undefined): string {
  let folder = given ?? DEFAULT_OUT;
  for (let run = 2; !given && existsSync(folder); run++) folder = `${DEFAULT_OUT}-${run}`;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Failure(`cannot write in ${folder}; choose another folder with --out`);
  }
  const clash = readdirSync(folder).find((name) => OURS.test(name));
  if (clash && !holdsResults(itemAt(folder))) {
    throw new Failure(`${join(folder, clash)} would be replaced; choose another folder with --out`);
  }
  return folder;
}

export function writeResults(folder: string, results: Results, roster?: Table): void {
  const files = new Map([
    ["results.json", resultsJson(results)],
    ["index.html", resultsPage(results)],
    ...placeEntries(results).map((entry) => [entry.report, reportPage(entry, results)] as const),
    ["results.csv", resultsCsv(results, roster)],
  ]);
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  // A report from an earlier run would look like one of this run's.
  for (const name of readdirSync(folder)) {
    if (OURS.test(name) && !files.has(name)) rmSync(join(folder, name));
  }
}
