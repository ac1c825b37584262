import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { reportFailure } from "../terminal/failure.ts";
import { clearProgress } from "../terminal/output.ts";
import { adminCommand } from "./admin/command.ts";
import { botCommand } from "./bot/command.ts";
import { judgeCommand } from "./judge.ts";
import { leaderboardCommand } from "./leaderboard.ts";
import { example } from "./options.ts";
import { playCommand } from "./play.ts";
import { claimCommand, restartCommand } from "./players.ts";

export async function runProgram(serveCommand: Command): Promise<void> {
  // `npm run` moves to the package's folder, but the paths that people type start from their own.
  if (process.env.npm_lifecycle_event === "mastermind" && process.env.INIT_CWD) {
    process.chdir(process.env.INIT_CWD);
  }

  // A reader such as `head` may leave early, which is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(error);
    process.exit();
  });

  await createProgram(serveCommand)
    .parseAsync()
    .catch((error: unknown) => {
      clearProgress();
      reportFailure(error);
    });
}

export function createProgram(serveCommand: Command): Command {
  return new Command("mastermind")
    .description("Play Mastermind, enter bots in a contest, or run one.")
    .version(manifest.version)
    .addCommand(playCommand)
    .addCommand(botCommand)
    .addCommand(judgeCommand)
    .addCommand(claimCommand)
    .addCommand(restartCommand)
    .addCommand(leaderboardCommand)
    .addCommand(serveCommand)
    .addCommand(adminCommand)
    .addHelpText("after", example("mastermind play", "mastermind bot --help"));
}
