import { Command, Option } from "commander";
import type { PublicStanding } from "../api/leaderboard.ts";
import { verdictSentences } from "../game/display/verdict.ts";
import { namesMissingFrom } from "../game/rules/events.ts";
import { parseSlug } from "../game/rules/identifiers.ts";
import type { Measure } from "../game/rules/measures.ts";
import type { Roster } from "../grading/roster/roster.ts";
import { note } from "../terminal/output.ts";
import { columnOption, loadNames, rankByOption } from "./contest-options.ts";
import { findRunningServer } from "./hosting/running-servers.ts";
import { FORMATS, type Leaderboard } from "./leaderboard-formats.ts";
import { checked, example, urlOption, variantOption } from "./options.ts";
import { connect } from "./server-api.ts";

interface LeaderboardOptions {
  readonly url?: string;
  readonly format: keyof typeof FORMATS;
  readonly variant?: string;
  readonly event?: string;
  readonly rankBy?: Measure;
  readonly roster?: string;
  readonly column?: string;
}

const NO_ROSTER: Roster = { headings: [], rows: [] };

export const leaderboardCommand = new Command("leaderboard")
  .description("show the standings of a ladder or an event")
  .addOption(urlOption().env("MASTERMIND_URL"))
  .addOption(variantOption())
  .option("--event <slug>", "an event instead of the ladder", checked(parseSlug))
  .addOption(rankByOption("by default skill, or an event's own"))
  .addOption(new Option("--format <format>").choices(Object.keys(FORMATS)).default("table"))
  .option("--roster <file>", "add a class list's columns; they never reach the server")
  .addOption(columnOption())
  .addHelpText(
    "after",
    example("mastermind leaderboard --event final --roster keys.csv --format csv > grades.csv"),
  )
  .action(async (options: LeaderboardOptions) => {
    const roster = options.roster ? loadNames(options.roster, options.column) : NO_ROSTER;
    const board = await readLeaderboard(options);
    if (options.event && options.rankBy) note("The verdict follows the event's own measure.");
    if (options.roster) noteStrays(board.standings, roster);
    // A file of grades does not show that games are still to be played or counted.
    if (options.event && options.format !== "table") note(verdictSentences(board.verdict));
    process.stdout.write(FORMATS[options.format](board, roster));
  });

async function readLeaderboard(options: LeaderboardOptions): Promise<Leaderboard> {
  const { url, variant, event, rankBy } = options;
  const query = { variant, event, rankBy };
  const local = url ? undefined : await findRunningServer();
  const api = connect(local?.url ?? url ?? "", "", { direct: local !== undefined });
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
  const [absent, strangers] = [
    namesMissingFrom(players, listed),
    namesMissingFrom(listed, players),
  ];
  if (absent.length > 0) note(`On the roster, but not in these standings: ${absent.join(", ")}`);
  if (strangers.length > 0)
    note(`In these standings, but not on the roster: ${strangers.join(", ")}`);
}
