import { Argument } from "commander";
import { type Cell, toCsv } from "../../display/csv.ts";
import type { Move } from "../../rules/feedback.ts";
import { type AdminOptions, adminApi, adminSubcommand } from "./subcommand.ts";

interface Game {
  readonly id: string;
  readonly number: number;
  readonly player: string;
  readonly variant: string;
  readonly event: string | null;
  readonly practice: boolean;
  readonly ranked: boolean;
  readonly status: string;
  readonly secret: string;
  readonly score: number;
  readonly startedAt: string;
  readonly endedAt: string;
  readonly elapsedMs: number;
  readonly voidReason: string | null;
  readonly moves: (Move & { elapsedMs: number })[];
}

/** The same columns as the SQL views of the same names. */
const TABLES: Readonly<
  Record<"games" | "guesses", { head: string; rows: (game: Game) => Cell[][] }>
> = {
  games: {
    head: "id number player variant event ranked status secret guess_count score started_at ended_at elapsed_ms practice void_reason",
    rows: (game) => [
      [
        game.id,
        game.number,
        game.player,
        game.variant,
        game.event,
        game.ranked,
        game.status,
        game.secret,
        game.moves.length,
        game.score,
        game.startedAt,
        game.endedAt,
        game.elapsedMs,
        game.practice,
        game.voidReason,
      ],
    ],
  },
  guesses: {
    head: "game_id game_number player turn guess right_position wrong_position elapsed_ms pegs",
    rows: ({ id, number, player, moves }) =>
      moves.map(({ guess, right, wrong, elapsedMs, pegs = null }, index) => [
        id,
        number,
        player,
        index + 1,
        guess,
        right,
        wrong,
        elapsedMs,
        pegs,
      ]),
  },
};

export const exportCommand = adminSubcommand(
  "export",
  "print every ended game, or every guess of them, as CSV",
  "export guesses > guesses.csv",
)
  .addArgument(new Argument("[table]").choices(Object.keys(TABLES)).default("games"))
  .action(async (table: keyof typeof TABLES, options: AdminOptions) => {
    const { head, rows } = TABLES[table];
    // Held back until the first page, so that a refusal leaves no file that looks like a result.
    let pending = toCsv([head.split(" ")]);
    for await (const { games } of adminApi(options).pages<{ games: Game[] }>("/admin/games")) {
      process.stdout.write(pending + toCsv(games.flatMap(rows)));
      pending = "";
    }
  });
