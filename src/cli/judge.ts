import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { STRATEGIES, type Strategy } from "../game/bots/strategies.ts";
import { rulesOf, type VariantName } from "../game/rules/variants.ts";
import { parseMarks } from "../grading/marks.ts";
import { FIRST_ROUND_GAMES } from "../grading/play-off.ts";
import { MOST_GAMES } from "../grading/verdict.ts";
import { DEFAULT_OUT } from "../judge/out-folder.ts";
import { type Request, runJudge } from "../judge/run.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../runner/programs/program.ts";
import { newSeed } from "../runner/runs/seed.ts";
import { checked, example, variantOption, wholeNumber } from "./options.ts";

interface Options
  extends Pick<Request, "games" | "out" | "roster" | "marks" | "markColumn" | "jobs"> {
  readonly variant: VariantName;
  readonly seed?: string;
  readonly timeout: number;
  readonly with?: Strategy;
  readonly sandbox: boolean;
}

export const judgeCommand = new Command("judge")
  .description("build, play, rank and mark a class's programs, with a report for each")
  .argument("<path...>", "a class's download or folder, or several paths that are one entry each")
  .addOption(variantOption().default("digits"))
  .option(
    "--games <n>",
    `exactly this many each (default: ${FIRST_ROUND_GAMES}, then a play-off if it is close; every secret for an exact bot)`,
    wholeNumber(1, MOST_GAMES),
  )
  .option("--out <dir>", `the folder for the results (default: a new ${DEFAULT_OUT})`)
  .option("--roster <file>", "the class list or gradebook, as CSV")
  .option(
    "--marks <scale>",
    'the mark at two or more skills, such as "4.5=100,6=60"',
    checked(parseMarks),
  )
  .option(
    "--mark-column <heading>",
    "the list's column for the marks (default: its empty grade column)",
  )
  .option("--seed <seed>", "deal the secrets of an earlier run again")
  .option(
    "--timeout <seconds>",
    "the time for one guess",
    wholeNumber(1, 3600),
    DEFAULT_TIMEOUT_SECONDS,
  )
  .option("--jobs <n>", "programs to run at once", wholeNumber(1, 256), availableParallelism())
  .addOption(new Option("--with <strategy>", "add a house bot as a yardstick").choices(STRATEGIES))
  .option("--no-sandbox", "run the programs as you, with your files and your network")
  .addHelpText(
    "after",
    example(
      'mastermind judge download.zip --variant classic --roster class.csv --marks "4.5=100,6=60"',
      "mastermind judge v1.py v2.py --with entropy",
    ),
  )
  .action((paths: string[], options: Options) =>
    runJudge({
      ...options,
      paths,
      variant: rulesOf(options.variant),
      seed: options.seed ?? newSeed(),
      timeoutSeconds: options.timeout,
      yardstick: options.with,
      wantsSandbox: options.sandbox,
    }),
  );
