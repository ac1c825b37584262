import { Command } from "commander";
import { MATCH_OPERATIONS } from "../../admin/matches.ts";
import { PLAYER_OPERATIONS } from "../../admin/players.ts";
import { SERVER_OPERATIONS } from "../../admin/server.ts";
import { note } from "../../terminal/output.ts";
import { checkServer } from "../check/check.ts";
import { routeTo } from "../hosting/fetch.ts";
import { example } from "../options.ts";
import { eventCommand } from "./events.ts";
import { exportCommand } from "./export.ts";
import { handInsCommand } from "./hand-ins.ts";
import { keysCommand } from "./keys.ts";
import { commandFor } from "./operations.ts";
import { type AdminOptions, adminSubcommand, findServer } from "./subcommand.ts";

const checkCommand = adminSubcommand(
  "check",
  "try a running server from end to end with practice games, and name what is wrong",
  "check --url https://mastermind.example.workers.dev",
).action(async (options: AdminOptions) => {
  process.once("SIGINT", () => {
    note("Finishing first, so that no test player is left behind. Ctrl-C again stops at once.");
  });
  const { url, token, direct } = await findServer(options);
  await checkServer({ ...routeTo(url, { direct }), token, say: console.log });
});

export const adminCommand = new Command("admin")
  .description("the organizer's commands; they need the admin token")
  .addHelpText("after", example("mastermind admin keys class.csv --out keys.csv"));

const operations = [...PLAYER_OPERATIONS, ...MATCH_OPERATIONS, ...SERVER_OPERATIONS].map(
  commandFor,
);
for (const command of [
  keysCommand,
  eventCommand,
  handInsCommand,
  ...operations,
  exportCommand,
  checkCommand,
]) {
  adminCommand.addCommand(command);
}
