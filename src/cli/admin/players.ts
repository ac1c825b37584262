import { type Command, Option } from "commander";
import { sweepUntilDone } from "../../admin/sweep.ts";
import type { ApiClient } from "../../api/client.ts";
import { toCsv } from "../../api/csv.ts";
import type { Reply } from "../../api/endpoints.ts";
import { NAME_ADVICE, parseName } from "../../game/rules/identifiers.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { COMMAND } from "../../terminal/command-name.ts";
import { confirm } from "../../terminal/confirm.ts";
import { formatTable, printable, showProgress } from "../../terminal/output.ts";
import { checked } from "../options.ts";
import { type AdminOptions, adminSubcommand, connectAdmin, yesOption } from "./subcommand.ts";

const COLUMNS = [
  "name",
  "createdAt",
  "claimed",
  "issued",
  "hidden",
  "games",
  "spentToday",
] as const;

const list = adminSubcommand("players", "list every player, hidden ones too", "players")
  .addOption(new Option("--format <format>").choices(["table", "csv"]).default("table"))
  .action(async (options: AdminOptions & { format: "table" | "csv" }) => {
    const api = await connectAdmin(options);
    const players = [];
    for await (const page of api.pages("GET /admin/players", {})) players.push(...page.players);
    if (options.format === "csv") {
      const rows = players.map((player) => COLUMNS.map((column) => player[column]));
      return void process.stdout.write(toCsv([COLUMNS, ...rows]));
    }
    const rows = players.map(({ name, createdAt, claimed, issued, hidden, games, spentToday }) => [
      name,
      createdAt.slice(0, 10),
      issued ? "issued" : claimed ? "claimed" : "none",
      withCommas(games),
      withCommas(spentToday),
      hidden ? "hidden" : "",
    ]);
    const head = ["name", "since", "key", "games", "spent today", ""];
    console.log(rows.length > 0 ? formatTable([head, ...rows], [0, 1, 2, 5]) : "No players yet.");
  });

function visibility(verb: string, description: string, hidden: boolean): Command {
  return adminSubcommand(verb, description, `${verb} RudeName`)
    .argument("<name>", "the player", checked(parseName))
    .action(async (name: string, options: AdminOptions) => {
      const api = await connectAdmin(options);
      await api.call("PATCH /admin/players/{name}", { params: { name }, body: { hidden } });
      console.log(`${name} is ${hidden ? "hidden" : "visible"}.`);
    });
}

const rename = adminSubcommand(
  "rename",
  "rename a player in all of history; its key and its results stay",
  "rename RealName MyBot",
)
  .argument("<name>", "the player", checked(parseName))
  .argument("<new-name>", NAME_ADVICE, checked(parseName))
  .action(async (name: string, newName: string, options: AdminOptions) => {
    const api = await connectAdmin(options);
    const reply = await api.call("PATCH /admin/players/{name}", {
      params: { name },
      body: { name: newName },
      repeatable: false,
    });
    console.log(`${name} is now ${reply.name}, with the same key. Its bot must use the new name.`);
    await finishRemovingName(api, reply);
  });

const erase = adminSubcommand("erase", "erase a player and its games, for good", "erase RealName")
  .argument("<name>", "the player", checked(parseName))
  .addOption(yesOption())
  .action(async (name: string, options: AdminOptions) => {
    const api = await connectAdmin(options);
    // A mistyped name is refused here, before the question.
    await api.call("GET /players/{name}/matches", { params: { name }, query: { limit: 1 } });
    await confirm(
      `Erase ${name}, its key and all its games, in closed events too? This cannot be undone; rename keeps the results.`,
      options.yes,
    );
    const reply = await api.call("DELETE /admin/players/{name}", { params: { name } });
    console.log(`Erased ${name} and its ${plural(reply.games, "game")}.`);
    await finishRemovingName(api, reply);
  });

async function finishRemovingName(
  api: ApiClient,
  { rows, mentions, pending }: Omit<Reply<"DELETE /admin/players/{name}">, "games">,
): Promise<void> {
  console.log(`That wrote about ${plural(rows, "row")} of the database.`);
  console.log("Backups and files made before now still hold the old name.");
  for (const { id, reason } of mentions) {
    console.log(`So does the public reason for voiding ${id}: ${printable(reason)}`);
    console.log(`  Correct it with: ${COMMAND} admin correct-void ${id} --reason "..."`);
  }
  await sweepUntilDone({ api, progress: showProgress }, pending);
}

export const playerCommands: readonly Command[] = [
  list,
  visibility("hide", "hide a player everywhere, and stop its starts", true),
  visibility("unhide", "show a hidden player again", false),
  rename,
  erase,
];
