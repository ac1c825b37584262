import { Command } from "commander";
import type { MatchSummary } from "../../contract/matches.ts";
import { toCsv } from "../../display/csv.ts";
import { loadNames } from "../../roster/names.ts";
import { parseId, parseName } from "../../rules/identifiers.ts";
import { formatScore, plural } from "../../rules/words.ts";
import { formatTable } from "../../terminal/output.ts";
import { checked, example } from "../options.ts";
import { eventCommand } from "./events.ts";
import { exportCommand } from "./export.ts";
import { type AdminOptions, adminApi, adminSubcommand } from "./subcommand.ts";

const keys = adminSubcommand(
  "keys",
  "issue a key for each name, replacing any that it has, and print them as CSV",
  "keys names.txt > keys.csv",
)
  .argument("<file>", "one name a line, or a spreadsheet's column; - for standard input")
  .action(async (file: string, options: AdminOptions) => {
    const body = { names: loadNames(file).rows.map(({ name }) => name) };
    const reply = await adminApi(options).request<{ keys: { name: string; key: string }[] }>(
      "POST",
      "/admin/keys",
      { body },
    );
    process.stdout.write(
      toCsv([["name", "key"], ...reply.keys.map(({ name, key }) => [name, key])]),
    );
  });

function visibility(name: string, description: string, hidden: boolean): Command {
  return adminSubcommand(name, description, `${name} RudeName`)
    .argument("<name>", "the player", checked(parseName))
    .action(async (player: string, options: AdminOptions) => {
      await adminApi(options).request("PATCH", `/admin/players/${player}`, { body: { hidden } });
      console.log(`${player} is ${hidden ? "hidden" : "visible"}.`);
    });
}

const matches = adminSubcommand(
  "matches",
  "list a player's latest matches, live ones too",
  "matches MyBot",
)
  .argument("<name>", "the player", checked(parseName))
  .action(async (player: string, options: AdminOptions) => {
    const reply = await adminApi(options).request<{ matches: MatchSummary[] }>(
      "GET",
      `/players/${player}/matches?limit=200`,
    );
    const rows = reply.matches.map((match) => [
      match.id,
      match.startedAt,
      match.event ?? (match.practice ? "(practice)" : "(ladder)"),
      match.voidReason === null ? match.status : `${match.status}, voided`,
      String(match.games),
      formatScore(match.mean),
    ]);
    const head = ["id", "started", "event", "status", "games", "mean"];
    console.log(formatTable([head, ...rows], [0, 1, 2, 3]));
  });

const voidMatch = adminSubcommand(
  "void",
  "take a match out of the standings and return its event slots",
  'void AHVEDJ34 --reason "Power cut in the lab"',
)
  .argument("<id>", "the match", checked(parseId))
  .requiredOption("--reason <text>", "why; everyone can read it")
  .action(async (id: string, options: AdminOptions & { reason: string }) => {
    const { player, games } = await adminApi(options).request<{ player: string; games: number }>(
      "POST",
      `/admin/matches/${id}/void`,
      { body: { reason: options.reason } },
    );
    console.log(`Voided ${id}: ${plural(games, "game")} of ${player}.`);
  });

export const adminCommand = new Command("admin")
  .description("the organizer's commands; they need the admin token")
  .addCommand(keys)
  .addCommand(eventCommand)
  .addCommand(matches)
  .addCommand(voidMatch)
  .addCommand(visibility("hide", "hide a player everywhere, and stop its starts", true))
  .addCommand(visibility("unhide", "show a hidden player again", false))
  .addCommand(exportCommand)
  .addHelpText("after", example("MASTERMIND_ADMIN_TOKEN=... mastermind admin keys names.txt"));
