import { STANDING_COLUMNS } from "../api/csv.ts";
import type { Reply } from "../api/endpoints.ts";
import { formatEstimate, TOO_LUCKY_WARNING, verdictSentences } from "../game/display/verdict.ts";
import { estimateOf } from "../game/ranking/figures.ts";
import type { Measure } from "../game/rules/measures.ts";
import { csvWithRoster, type Roster, withRoster } from "../grading/roster/roster.ts";
import { formatTable, printable } from "../terminal/output.ts";

/** With the rows of every page. */
export type Leaderboard = Omit<Reply<"GET /leaderboard">, "next">;

export const FORMATS = { table: asTable, csv: asCsv, json: asJson };

function asCsv({ standings }: Leaderboard, roster: Roster): string {
  const rows = standings.map((row) => STANDING_COLUMNS.map((column) => row[column]));
  return csvWithRoster([STANDING_COLUMNS, ...rows], "player", roster);
}

function asJson(board: Leaderboard, roster: Roster): string {
  const players = board.standings.map(({ player }) => [player]);
  const [head = [], ...rows] = withRoster([["player"], ...players], "player", roster);
  const standings = board.standings.map((standing, index) => {
    const columns = head.map((heading, at) => [heading, rows[index]?.[at]]).slice(1);
    return columns.length > 0 ? { ...standing, roster: Object.fromEntries(columns) } : standing;
  });
  return `${JSON.stringify({ ...board, standings }, null, 2)}\n`;
}

function asTable({ standings, rankBy, event, verdict }: Leaderboard, roster: Roster): string {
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
  const cells = withRoster([head, ...rows], "player", roster).map((row) =>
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
    `${verdictSentences(verdict)}\n`,
  ].join("\n");
}
