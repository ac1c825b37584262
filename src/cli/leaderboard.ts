import { Command, Option } from "commander";
import type { Reply } from "../contract/endpoints.ts";
import type { PublicStanding } from "../contract/leaderboard.ts";
import { type Cell, STANDING_COLUMNS, toCsv } from "../display/csv.ts";
import { formatEstimate, TOO_LUCKY_WARNING } from "../display/verdict.ts";
import { estimateOf } from "../ranking/figures.ts";
import { loadNames } from "../roster/names.ts";
import { type Roster, withRoster } from "../roster/roster.ts";
import { parseSlug } from "../rules/identifiers.ts";
import type { Measure } from "../rules/measures.ts";
import { formatTable, note, printable } from "../terminal/output.ts";
import { columnOption, rankByOption } from "./contest-options.ts";
import { checked, example, serverOption, variantOption } from "./options.ts";
import { connect } from "./server-api.ts";

interface LeaderboardOptions {
  readonly url: string;
  readonly format: "table" | "csv" | "json";
  readonly variant?: string;
  readonly event?: string;
  readonly rankBy?: Measure;
  readonly roster?: string;
  readonly column?: string;
}

type Leaderboard = Omit<Reply<"GET /leaderboard">, "next">;

export const leaderboardCommand = new Command("leaderboard")
  .description("show the standings of a ladder or an event")
  .addOption(serverOption())
  .addOption(variantOption())
  .option("--event <slug>", "an event instead of the ladder", checked(parseSlug))
  .addOption(
    rankByOption(
      "by default an event's own term; a ladder's table is by skill, its CSV and JSON by mean",
    ),
  )
  .addOption(new Option("--format <format>").choices(["table", "csv", "json"]).default("table"))
  .option("--roster <file>", "add a class list's columns; they never reach the server")
  .addOption(columnOption())
  .addHelpText(
    "after",
    example("mastermind leaderboard --event final --roster keys.csv --format csv > grades.csv"),
  )
  .action(async (options: LeaderboardOptions) => {
    const roster =
      options.roster === undefined ? undefined : loadNames(options.roster, options.column);
    const board = await readLeaderboard(options);
    if (options.event && options.rankBy) note("The verdict follows the event's own measure.");
    if (roster) noteStrays(board.standings, roster);
    process.stdout.write(
      { table: asTable, csv: asCsv, json: asJson }[options.format](board, roster),
    );
  });

async function readLeaderboard({
  url,
  format,
  variant,
  event,
  rankBy,
}: LeaderboardOptions): Promise<Leaderboard> {
  const api = connect(url);
  const query = {
    variant,
    event,
    rankBy: rankBy ?? (format === "table" && !event ? "skill" : undefined),
  };
  const { next, ...board } = await api.call("GET /leaderboard", { query });
  for (let cursor = next; cursor !== null; ) {
    const page = await api.call("GET /leaderboard", { query: { ...query, cursor } });
    board.standings.push(...page.standings);
    cursor = page.next;
  }
  return board;
}

function noteStrays(standings: readonly PublicStanding[], roster: Roster): void {
  const players = standings.map(({ player }) => player);
  const listed = roster.rows.map(({ name }) => name);
  const noteMissing = (label: string, names: string[], others: string[]): void => {
    const known = new Set(others.map((name) => name.toLowerCase()));
    const missing = names.filter((name) => !known.has(name.toLowerCase()));
    if (missing.length > 0) note(`${label}: ${missing.join(", ")}`);
  };
  noteMissing("On the roster, but not in these standings", listed, players);
  noteMissing("In these standings, but not on the roster", players, listed);
}

function joined(
  table: readonly (readonly Cell[])[],
  roster: Roster | undefined,
): readonly (readonly Cell[])[] {
  return roster ? withRoster(table, "player", roster) : table;
}

function asCsv({ standings }: Leaderboard, roster?: Roster): string {
  const rows = standings.map((row) => STANDING_COLUMNS.map((column) => row[column]));
  return toCsv(joined([STANDING_COLUMNS, ...rows], roster));
}

function asJson(board: Leaderboard, roster?: Roster): string {
  const [head = [], ...rows] = joined(
    [["player"], ...board.standings.map(({ player }) => [player])],
    roster,
  );
  const standings = board.standings.map((standing, index) => {
    const columns = head.map((heading, at) => [heading, rows[index]?.[at]]).slice(1);
    return { ...standing, roster: roster && Object.fromEntries(columns) };
  });
  return `${JSON.stringify({ ...board, standings }, null, 2)}\n`;
}

function asTable({ standings, rankBy, event, verdict }: Leaderboard, roster?: Roster): string {
  if (standings.length === 0) return `No ranked games yet. ${verdict.reason}\n`;
  const measures: Measure[] = rankBy === "skill" ? ["skill", "mean"] : ["mean", "skill"];
  const head = ["rank", "player", ...measures, "games", "wins", ""];
  const rows = standings.map((row) => [
    row.rank,
    row.player,
    ...measures.map((measure) => formatEstimate(estimateOf(row, measure))),
    row.games,
    row.wins,
    [row.provisional && "provisional", row.tooLucky && "too lucky"].filter(Boolean).join(", "),
  ]);
  const cells = joined([head, ...rows], roster).map((row) =>
    row.map((cell) => printable(String(cell ?? ""))),
  );
  const textColumns = (cells[0] ?? []).flatMap((_, at) =>
    at === 1 || at >= head.length - 1 ? [at] : [],
  );
  return [
    formatTable(cells, textColumns),
    "",
    `Ranked by ${rankBy}; lower is better. Skill is the mean with the luck taken out; ± is the 95% interval.`,
    event
      ? "A game that an entrant has not finished counts as the worst score."
      : "The ladder goes by the interval's upper end, with provisional bots last.",
    ...(standings.some(({ tooLucky }) => tooLucky)
      ? [`Too lucky means ${TOO_LUCKY_WARNING}.`]
      : []),
    "",
    `${verdict.headline}. ${verdict.answer}. ${verdict.reason}\n`,
  ].join("\n");
}
