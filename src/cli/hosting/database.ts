// Which D1 database a deploy binds. A second server must never get the first one's by mistake.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import { Failure } from "../../terminal/failure.ts";
import { parseList, type Step } from "./wrangler.ts";

interface Config {
  readonly name?: string;
  readonly d1_databases?: readonly { database_name?: string; database_id?: string }[];
}

/** Finds or creates the one that the configuration names, and writes its ID there. Gives its name. */
export async function recordDatabase(
  configPath: string,
  step: Step,
  say: (line: string) => void,
): Promise<string> {
  const text = readFileSync(configPath, "utf8");
  const config: Config = parse(text);
  const { database_name: name, database_id: id } = config.d1_databases?.[0] ?? {};
  if (!name) throw new Failure("wrangler.toml has no database_name");
  const list = async (): Promise<{ name: string; uuid: string }[]> =>
    parseList(await step("list your databases", ["d1", "list", "--json"]));
  const databases = await list();

  if (id) {
    const bound = databases.find(({ uuid }) => uuid === id);
    if (bound?.name === name) return name;
    const fault = bound ? `is that of the database ${bound.name}` : "is not in this account";
    throw new Failure(
      `the database_id in wrangler.toml ${fault}; delete its line to use a database named ${name}`,
    );
  }
  let found = databases.find((each) => each.name === name);
  if (found && config.name !== name) {
    throw new Failure(
      `the database ${name} exists, and may be another server's. For a new one, set database_name = "${config.name}" in wrangler.toml; to use this one, add database_id = "${found.uuid}"`,
    );
  }
  if (!found) {
    say(`Creating the database ${name}`);
    await step("create the database", ["d1", "create", name]);
    found = (await list()).find((each) => each.name === name);
  }
  if (!found) throw new Failure("the new database is not listed yet; run npm run deploy again");

  // Wrangler needs the ID for every remote D1 command, and never writes it into a TOML file itself.
  // The file is edited as text so that the organizer's comments and settings stay as they are.
  const recorded = text
    .replace(/^[ \t]*database_id\s*=.*\r?\n/m, "")
    .replace(/^[ \t]*database_name\s*=.*(\r?\n)/m, `$&database_id = "${found.uuid}"$1`);
  writeFileSync(configPath, recorded);
  return name;
}
