import { Command, Option } from "commander";
import { standingsCsv } from "../display/csv.ts";
import type { PublicStanding } from "../ranking/standings.ts";
import { parseSlug } from "../rules/identifiers.ts";
import { formatScore } from "../rules/words.ts";
import { formatTable } from "../terminal/output.ts";
import { checked, example, serverOption, variantOption } from "./options.ts";
import { ServerApi } from "./server-api.ts";

interface LeaderboardOptions {
  readonly url: string;
  readonly format: "table" | "csv" | "json";
  readonly variant?: string;
  readonly event?: string;
}

export const leaderboardCommand = new Command("leaderboard")
  .description("show the standings of a ladder or an event")
  .addOption(serverOption())
  .addOption(variantOption())
  .option("--event <slug>", "an event instead of the ladder", checked(parseSlug))
  .addOption(new Option("--format <format>").choices(["table", "csv", "json"]).default("table"))
  .addHelpText("after", example("mastermind leaderboard --event final --format csv > final.csv"))
  .action(async ({ url, format, variant = "", event = "" }: LeaderboardOptions) => {
    const api = new ServerApi(url);
    const standings: PublicStanding[] = [];
    for await (const page of api.pages<{ standings: PublicStanding[] }>("/leaderboard", {
      variant,
      event,
    })) {
      standings.push(...page.standings);
    }
    if (format === "csv") process.stdout.write(standingsCsv(standings));
    else if (format === "json") console.log(JSON.stringify({ standings }, null, 2));
    else console.log(standings.length > 0 ? toTable(standings) : "No ranked games yet.");
  });

function toTable(standings: readonly PublicStanding[]): string {
  const rows = standings.map(({ rank, player, mean, low, high, games, wins, provisional }) => [
    String(rank),
    player,
    formatScore(mean),
    high === null ? "–" : `${formatScore(low)} to ${formatScore(high)}`,
    String(games),
    String(wins),
    provisional ? "provisional" : "",
  ]);
  const head = ["rank", "player", "mean", "95% interval", "games", "wins", ""];
  return formatTable([head, ...rows], [1, 6]);
}
