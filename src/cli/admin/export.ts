import { Argument } from "commander";
import type { ExportedGame } from "../../api/admin-matches.ts";
import { type Cell, toCsv } from "../../api/csv.ts";
import { type AdminOptions, adminSubcommand, openDesk } from "./subcommand.ts";

interface Table {
  /** Those of the SQL view of the same name, and then `hidden`. */
  readonly columns: string;
  /** By the API's names for the columns. */
  rowsOf(game: ExportedGame): Record<string, unknown>[];
}

const TABLES: Readonly<Record<"games" | "guesses", Table>> = {
  games: {
    columns: `id number player variant event ranked status secret guess_count score started_at
      ended_at elapsed_ms practice void_reason luck hidden`,
    rowsOf: (game) => [{ ...game, guessCount: game.moves.length }],
  },
  guesses: {
    columns: `game_id game_number player turn guess right_position wrong_position elapsed_ms pegs
      event hidden`,
    rowsOf: ({ id: gameId, number: gameNumber, moves, ...game }) =>
      moves.map(({ right: rightPosition, wrong: wrongPosition, ...move }, index) => {
        return {
          ...game,
          ...move,
          gameId,
          gameNumber,
          turn: index + 1,
          rightPosition,
          wrongPosition,
        };
      }),
  },
};

export const exportCommand = adminSubcommand(
  "export",
  "print every ended game, or every guess of them, as CSV",
  "export guesses > guesses.csv",
)
  .addArgument(new Argument("[table]").choices(Object.keys(TABLES)).default("games"))
  .action(async (name: keyof typeof TABLES, options: AdminOptions) => {
    const { api } = await openDesk(options);
    const columns = TABLES[name].columns.split(/\s+/);
    const fields = columns.map((column) =>
      column.replace(/_(.)/, (_, letter) => letter.toUpperCase()),
    );
    // Held back until the first page, so that a refusal leaves no file that looks like a result.
    let head = toCsv([columns]);
    for await (const { games } of api.pages("GET /admin/games", {})) {
      const rows = games.flatMap(TABLES[name].rowsOf);
      process.stdout.write(
        head + toCsv(rows.map((row) => fields.map((field) => row[field] as Cell))),
      );
      head = "";
    }
  });
