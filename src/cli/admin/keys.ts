import { rmSync, writeFileSync } from "node:fs";
import type { NameState } from "../../api/admin-players.ts";
import { toCsv } from "../../api/csv.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { type Roster, withRoster } from "../../grading/roster/roster.ts";
import { canAsk, confirm } from "../../terminal/confirm.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { columnOption, loadNames } from "../contest-options.ts";
import { type AdminOptions, adminSubcommand, connectAdmin, yesOption } from "./subcommand.ts";

interface KeysOptions extends AdminOptions {
  readonly column?: string;
  readonly out?: string;
}

const STATES: Readonly<Record<NameState, string>> = {
  new: "New players",
  unclaimed: "Players that had no key",
  claimed: "Keys replaced, so that the old ones stop working",
};

export const keysCommand = adminSubcommand(
  "keys",
  "issue a key for each name, replacing any that it has, and give them as CSV",
  "keys class.csv --out keys.csv",
)
  .argument("<file>", "one name a line, or a class list as CSV; - for standard input")
  .addOption(columnOption())
  .option("--out <file>", "write a new file, where > would empty an old one")
  .addOption(yesOption())
  .action(async (file: string, options: KeysOptions) => {
    const roster = loadNames(file, options.column);
    const { out } = options;
    if (!out) return void process.stdout.write(await issueKeys(roster, options));

    // Made first: keys are shown only once, so they must have somewhere to go.
    createPrivateFile(out);
    const csv = await issueKeys(roster, options).catch((error: unknown) => {
      rmSync(out);
      throw error;
    });
    writeFileSync(out, csv);
    note(`The keys are in ${out}. Give each student only their own.`);
  });

async function issueKeys(roster: Roster, options: KeysOptions): Promise<string> {
  const api = await connectAdmin(options);
  const body = { names: roster.rows.map(({ name }) => name) };
  const asks = canAsk() && !options.yes;
  if (asks) {
    noteStates((await api.call("POST /admin/keys/preview", { body })).names);
    await confirm(`Issue ${plural(body.names.length, "key")}? The names will be public.`);
  }
  const { keys } = await api.call("POST /admin/keys", { body });
  if (!asks) noteStates(keys);
  const table = [["name", "key"], ...keys.map(({ name, key }) => [name, key])];
  return toCsv(withRoster(table, "name", roster));
}

function noteStates(names: readonly { name: string; was: NameState }[]): void {
  for (const [state, label] of Object.entries(STATES)) {
    const group = names.filter(({ was }) => was === state).map(({ name }) => name);
    if (group.length > 0) note(`${label} (${withCommas(group.length)}): ${group.join(", ")}`);
  }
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
