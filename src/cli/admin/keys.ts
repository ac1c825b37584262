import { rmSync, writeFileSync } from "node:fs";
import { issueKeys } from "../../admin/keys.ts";
import { readClassList } from "../../grading/roster/class-list.ts";
import { readBots } from "../../grading/roster/names.ts";
import { csvWithRoster, type Roster } from "../../grading/roster/roster.ts";
import { Failure } from "../../terminal/failure.ts";
import { readInput } from "../../terminal/input.ts";
import { note } from "../../terminal/output.ts";
import { columnOption } from "../contest-options.ts";
import { type AdminOptions, adminSubcommand, openDesk, yesOption } from "./subcommand.ts";

interface KeysOptions extends AdminOptions {
  readonly column?: string;
  readonly out?: string;
}

export const keysCommand = adminSubcommand(
  "keys",
  "give each student a bot's name and its key, as CSV",
  "keys class.csv --out keys.csv",
)
  .argument("<file>", "a class list as CSV, or one bot's name a line; - for standard input")
  .addOption(columnOption())
  .option("--out <file>", "write a new file that only you can read")
  .addOption(yesOption())
  .action(async (file: string, options: KeysOptions) => {
    const { column, out } = options;
    const roster = readBots(readClassList(readInput(file), column), column);
    if (!out) return void process.stdout.write(await keysCsv(roster, options));

    // Made first: keys are shown only once, so they must have somewhere to go.
    createPrivateFile(out);
    const csv = await keysCsv(roster, options).catch((error: unknown) => {
      rmSync(out);
      throw error;
    });
    writeFileSync(out, csv);
    note(`The keys are in ${out}. Give each student only their own.`);
  });

async function keysCsv({ headings, rows }: Roster, options: KeysOptions): Promise<string> {
  const desk = { ...(await openDesk(options)), say: note };
  const keys = await issueKeys(
    desk,
    rows.map(({ name }) => name),
  );
  const named = rows.map((row, at) => ({ ...row, name: keys[at]?.name ?? "" }));
  const table = [["name", "key"], ...keys.map(({ name, key }) => [name, key])];
  return csvWithRoster(table, "name", { headings, rows: named });
}

function createPrivateFile(path: string): void {
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause =
      code === "EEXIST" ? "it exists, and may hold keys" : `it cannot be made (${code})`;
    throw new Failure(`no key was issued, because of ${path}: ${cause}; give --out another name`);
  }
}
