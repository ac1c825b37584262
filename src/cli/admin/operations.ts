// Makes a subcommand of each operation that the organizer's page offers too.
import { type Command, Option } from "commander";
import type { Field, Operation } from "../../admin/operation.ts";
import { listPlayers, showPlayers } from "../../admin/players.ts";
import { toCsv } from "../../api/csv.ts";
import { NAME_ADVICE, parseId, parseName, parseSlug } from "../../game/rules/identifiers.ts";
import { checked } from "../options.ts";
import { type AdminOptions, adminSubcommand, openDesk, yesOption } from "./subcommand.ts";

type Options = AdminOptions & { readonly reason?: string; readonly format?: string };

const FIELDS = {
  slug: { usage: "<slug>", help: "the event", sample: "final", parse: parseSlug },
  name: { usage: "<name>", help: "the player", sample: "Alpha", parse: parseName },
  newName: { usage: "<new-name>", help: NAME_ADVICE, sample: "Beta", parse: parseName },
  id: { usage: "<id>", help: "the match", sample: "AHVEDJ34", parse: parseId },
  reason: {
    usage: "--reason <text>",
    help: "why; everyone can read it",
    sample: '--reason "Power cut"',
    parse: String,
  },
} satisfies Record<Field, unknown>;

const PLAYER_COLUMNS = "name createdAt claimed issued hidden games spentToday".split(" ");

export function commandFor(operation: Operation): Command {
  const { command: words, summary, fields, asks } = operation;
  const example = [words, ...fields.map((field) => FIELDS[field].sample)].join(" ");
  const command = adminSubcommand(words.replace(/^.* /, ""), summary, example);
  for (const { usage, help, parse } of fields.map((field) => FIELDS[field])) {
    if (usage.startsWith("--")) command.requiredOption(usage, help);
    else command.argument(usage, help, checked(parse));
  }
  if (asks) command.addOption(yesOption());
  if (operation === showPlayers) {
    command.addOption(new Option("--format <format>").choices(["table", "csv"]).default("table"));
  }
  return command.action(async () => {
    const options: Options = command.opts();
    const desk = await openDesk(options);
    if (options.format === "csv") {
      const players: Record<string, string | number | boolean>[] = await listPlayers(desk.api);
      const rows = players.map((player) => PLAYER_COLUMNS.map((column) => player[column] ?? null));
      return void process.stdout.write(toCsv([PLAYER_COLUMNS, ...rows]));
    }
    const values = fields.map((field, at) => [field, command.processedArgs[at] ?? options.reason]);
    await operation.run(desk, Object.fromEntries(values));
  });
}
