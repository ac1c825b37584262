import { Argument } from "commander";
import type { ExportedGame } from "../../api/admin-matches.ts";
import { type Cell, toCsv } from "../../api/csv.ts";
import { type AdminOptions, adminSubcommand, connectAdmin } from "./subcommand.ts";

type Columns<Row> = Readonly<Record<string, (row: Row) => Cell>>;
type Guess = ExportedGame["moves"][number] & { readonly game: ExportedGame; readonly turn: number };

// The columns of the SQL views of the same names, and then `hidden`.

const GAME_COLUMNS: Columns<ExportedGame> = {
  id: (game) => game.id,
  number: (game) => game.number,
  player: (game) => game.player,
  variant: (game) => game.variant,
  event: (game) => game.event,
  ranked: (game) => game.ranked,
  status: (game) => game.status,
  secret: (game) => game.secret,
  guess_count: (game) => game.moves.length,
  score: (game) => game.score,
  started_at: (game) => game.startedAt,
  ended_at: (game) => game.endedAt,
  elapsed_ms: (game) => game.elapsedMs,
  practice: (game) => game.practice,
  void_reason: (game) => game.voidReason,
  luck: (game) => game.luck,
  hidden: (game) => game.hidden,
};

const GUESS_COLUMNS: Columns<Guess> = {
  game_id: ({ game }) => game.id,
  game_number: ({ game }) => game.number,
  player: ({ game }) => game.player,
  turn: ({ turn }) => turn,
  guess: ({ guess }) => guess,
  right_position: ({ right }) => right,
  wrong_position: ({ wrong }) => wrong,
  elapsed_ms: ({ elapsedMs }) => elapsedMs,
  pegs: ({ pegs }) => pegs ?? null,
  event: ({ game }) => game.event,
  hidden: ({ game }) => game.hidden,
};

export const exportCommand = adminSubcommand(
  "export",
  "print every ended game, or every guess of them, as CSV",
  "export guesses > guesses.csv",
)
  .addArgument(new Argument("[table]").choices(["games", "guesses"]).default("games"))
  .action((table: "games" | "guesses", options: AdminOptions) =>
    table === "games"
      ? printTable(options, GAME_COLUMNS, (game) => [game])
      : printTable(options, GUESS_COLUMNS, (game) =>
          game.moves.map((move, index) => ({ ...move, game, turn: index + 1 })),
        ),
  );

async function printTable<Row>(
  options: AdminOptions,
  columns: Columns<Row>,
  rowsOf: (game: ExportedGame) => Row[],
): Promise<void> {
  const api = await connectAdmin(options);
  const toCells = (row: Row): Cell[] => Object.values(columns).map((cellOf) => cellOf(row));
  // Held back until the first page, so that a refusal leaves no file that looks like a result.
  let head = toCsv([Object.keys(columns)]);
  for await (const { games } of api.pages("GET /admin/games", {})) {
    process.stdout.write(head + toCsv(games.flatMap(rowsOf).map(toCells)));
    head = "";
  }
}
