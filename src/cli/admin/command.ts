import { Command } from "commander";
import { example } from "../options.ts";
import { checkCommand } from "./check.ts";
import { eventCommand } from "./events.ts";
import { exportCommand } from "./export.ts";
import { keysCommand } from "./keys.ts";
import { matchCommands } from "./matches.ts";
import { playerCommands } from "./players.ts";
import { serverCommands } from "./server.ts";

export const adminCommand = new Command("admin")
  .description("the organizer's commands; they need the admin token")
  .addHelpText("after", example("mastermind admin keys class.csv --out keys.csv"));

for (const command of [
  keysCommand,
  eventCommand,
  ...playerCommands,
  ...matchCommands,
  exportCommand,
  ...serverCommands,
  checkCommand,
]) {
  adminCommand.addCommand(command);
}
