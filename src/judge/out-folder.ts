import * as fs from "node:fs";
import { join } from "node:path";
import { gamesCsv, marksOf, resultsCsv, resultsData } from "../grading/exports.ts";
import { type Gradebook, gradebookCsv } from "../grading/gradebook.ts";
import { type Results, reportNames } from "../grading/results.ts";
import { Failure } from "../terminal/failure.ts";
import { reportPage } from "../web/reports/report.tsx";
import { resultsPage } from "../web/reports/results.tsx";
import { sha256 } from "./hash.ts";
import { findOwnFiles, RECORD } from "./own-files.ts";

export const DEFAULT_OUT = "mastermind-results";
export const GRADEBOOK = "gradebook.csv";

/** Checked before any game is played. The default is a new folder, so earlier results are kept. */
export function claimOutFolder(
  given: string | undefined,
  entries: readonly string[],
  hasGradebook: boolean,
): string {
  let folder = given ?? DEFAULT_OUT;
  for (let run = 2; !given && fs.existsSync(folder); run++) folder = `${DEFAULT_OUT}-${run}`;
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch {
    throw new Failure(`cannot write in ${folder}; choose another folder with --out`);
  }
  const own = findOwnFiles(folder);
  const clash = [
    RECORD,
    "index.html",
    "results.csv",
    "games.csv",
    ...reportNames(entries),
    ...(hasGradebook ? [GRADEBOOK] : []),
  ]
    .filter((name) => !own.includes(name))
    .map((name) => join(folder, name))
    .find((path) => fs.lstatSync(path, { throwIfNoEntry: false }));
  if (!clash) return folder;
  throw new Failure(
    `${clash} would be replaced, and it is not as the judge wrote it; move it, or choose another folder with --out`,
  );
}

export function writeResults(folder: string, results: Results, gradebook?: Gradebook): void {
  const texts: [string, string][] = [
    ["index.html", resultsPage(results)],
    ...results.entries.map((entry): [string, string] => [
      entry.report,
      reportPage(entry, results.terms, results.firstRound.standings.length),
    ]),
    ["results.csv", resultsCsv(results)],
    ["games.csv", gamesCsv(results)],
  ];
  if (gradebook && results.matching) {
    texts.push([GRADEBOOK, gradebookCsv(gradebook, marksOf(results.matching, results))]);
  }
  const files = Object.fromEntries(texts.map(([name, text]) => [name, sha256(text)]));
  texts.unshift([RECORD, `${JSON.stringify({ ...resultsData(results), files }, null, 2)}\n`]);
  // A report from an earlier run would look like one of this run's.
  for (const name of findOwnFiles(folder)) fs.rmSync(join(folder, name));
  for (const [name, text] of texts) fs.writeFileSync(join(folder, name), text);
}
